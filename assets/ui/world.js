export const world = () => () => {};
