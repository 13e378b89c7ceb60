export const ripple = () => () => {};
