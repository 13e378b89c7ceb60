export const findings = () => () => {};
