export const health = () => () => {};
