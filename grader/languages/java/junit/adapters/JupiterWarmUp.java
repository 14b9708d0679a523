package plumbline.junit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Runs a few tests of our own, so that a JVM can archive the classes that JUnit loads. */
final class JupiterWarmUp {
  /** The arguments name further classes to load, which the guest and the instructor's tests use. */
  public static void main(String[] args) {
    Jupiter jupiter = new Jupiter();
    List<DiscoverySelector> selectors = new ArrayList<>();
    for (TestIdentifier each : jupiter.methodsIn(List.of(JupiterWarmUp.class))) {
      selectors.add(DiscoverySelectors.selectUniqueId(each.getUniqueId()));
    }
    jupiter.launcher.execute(Jupiter.requestFor(selectors), new TestExecutionListener() {});
    for (String name : args) {
      try {
        Class.forName(name, false, ClassLoader.getSystemClassLoader());
      } catch (ClassNotFoundException | LinkageError e) {
        // It is only missing from the archive.
      }
    }
  }

  @BeforeEach
  void setUp() {}

  @Test
  @DisplayName("fails")
  void fails() {
    assertEquals("a", "b");
  }

  @Nested
  final class Group {
    @RepeatedTest(2)
    void throwsAnException() {
      assertThrows(NumberFormatException.class, () -> Integer.parseInt(""));
    }
  }
}
