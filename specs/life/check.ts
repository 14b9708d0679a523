import { checksFor } from "plumbline";
import type assignment from "./assignment.json";

export const check = checksFor<typeof assignment>();
