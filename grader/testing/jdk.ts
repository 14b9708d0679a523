import { findJava } from "../languages/java/jdk";
import { testNeeding } from "./needs";

export const testWithJdk = testNeeding("a JDK, version 11 or newer", hasJdk());

function hasJdk(): boolean {
  try {
    return Boolean(findJava());
  } catch {
    return false;
  }
}
