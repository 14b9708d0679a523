package plumbline.guest;

import java.util.Collections;
import java.util.logging.ConsoleHandler;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.Logger;

/** Java keeps its loggers by name, with their levels and handlers, for as long as the JVM runs. */
final class Loggers {
  private Loggers() {}

  /** Restores the JDK's defaults. An earlier program's handlers are not closed, because that would run its code. */
  static void reset() {
    LogManager manager = LogManager.getLogManager();
    for (String name : Collections.list(manager.getLoggerNames())) {
      Logger logger = manager.getLogger(name);
      if (logger == null) continue;
      for (Handler handler : logger.getHandlers()) logger.removeHandler(handler);
      logger.setFilter(null);
      logger.setUseParentHandlers(true);
      logger.setLevel(name.isEmpty() ? Level.INFO : null);
    }
    manager.getLogger("").addHandler(new ConsoleHandler());
  }

  /** A JVM closes every handler as it ends, which flushes them. */
  static void close() {
    LogManager.getLogManager().reset();
  }
}
