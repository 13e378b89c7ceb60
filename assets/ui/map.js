export const map = () => () => {};
