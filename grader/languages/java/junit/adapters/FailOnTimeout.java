package org.junit.internal.runners.statements;

import java.util.concurrent.TimeUnit;
import org.junit.runners.model.Statement;
import plumbline.guest.TestRun;

/** Takes the place of the class through which JUnit 4 applies every timeout. See TestRun.startTimeout. */
public final class FailOnTimeout extends Statement {
  private final Statement test;
  private final long milliseconds;

  public FailOnTimeout(Statement test, long milliseconds) {
    this.test = test;
    this.milliseconds = milliseconds;
  }

  public static Builder builder() {
    return new Builder();
  }

  @Override
  public void evaluate() throws Throwable {
    if (milliseconds > 0) TestRun.startTimeout(milliseconds);
    try {
      test.evaluate();
    } finally {
      if (milliseconds > 0) TestRun.endTimeout();
    }
  }

  public static final class Builder {
    private long milliseconds;

    private Builder() {}

    public Builder withTimeout(long timeout, TimeUnit unit) {
      milliseconds = unit.toMillis(timeout);
      return this;
    }

    public Builder withLookingForStuckThread(boolean isEnabled) {
      return this;
    }

    public FailOnTimeout build(Statement test) {
      return new FailOnTimeout(test, milliseconds);
    }
  }
}
