export { lessons } from "./lessons";
export { speak } from "./speak";
