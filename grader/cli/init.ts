import { WrongCall } from "../common/faults";

export function init(name: string): number {
  throw new WrongCall(`grade init cannot write ${name} yet.`);
}
