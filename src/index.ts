export { InputError } from "./common/input-error.js";
