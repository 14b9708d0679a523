import { findJava } from "../languages/java/jdk";
import { testNeeding } from "./needs";

export const testWithJdk = testNeeding("a JDK, version 11 or newer", hasJdk());

/** The `env` with which a command uses JDK 25. */
export const ON_JDK_25 = { JAVA_HOME: process.env.PLUMBLINE_TEST_JDK25 };

export const testWithJdk25 = testNeeding(
  "JDK 25, with its home in PLUMBLINE_TEST_JDK25",
  Boolean(ON_JDK_25.JAVA_HOME),
);

function hasJdk(): boolean {
  try {
    return Boolean(findJava());
  } catch {
    return false;
  }
}
