package plumbline.guest;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Puts one Observation of sandbox/protocol.ts on each line: the results so far, then the outcome. */
final class ObservationWriter {
  private final JsonWriter answers;
  private final Program program;
  private final ValueWriter observer;
  private final boolean isBatched;
  /** The length of the line up to the end of its last whole result. */
  private int resultsEnd;

  ObservationWriter(JsonWriter answers, Program program, Handles handles, int outputLimit, boolean isBatched) {
    this.answers = answers;
    this.program = program;
    this.isBatched = isBatched;
    observer = new ValueWriter(answers, program, handles);
    answers.longestLine = 2 * program.largestValue + 12 * outputLimit;
  }

  /** `status` is a whole program's exit status. */
  void result(Object value, Object[] args, int status, Recording recording, Map<String, Object> watch) {
    answers.raw(resultsEnd == 0 ? "{\"results\":[{\"value\":" : ",{\"value\":");
    observer.value(Boolean.TRUE.equals(watch.get("value")) ? value : null, 0);
    if (Boolean.TRUE.equals(watch.get("argsAfter"))) {
      answers.raw(",\"argsAfter\":");
      observer.value(args, 0);
      observer.sharedRows(args);
    }
    if (answers.lineLength() - resultsEnd > program.largestValue) throw new JsonWriter.ResultTooLarge();
    if (Boolean.TRUE.equals(watch.get("files"))) VirtualFolder.current.writeContents(answers.raw(",\"files\":"));
    if (status != 0) answers.raw(",\"status\":").number(status);
    recording.writePrinted(answers);
    if (recording.isOverLimit()) endGuest("output-limit", recording);
    resultsEnd = answers.raw('}').lineLength();
  }

  void end(String outcome) {
    begin(outcome);
    finish(null);
  }

  void end(String outcome, Recording recording) {
    begin(outcome);
    finish(recording);
  }

  void endGuest(String outcome, Recording recording) {
    end(outcome, recording);
    quit();
  }

  void resultTooLarge() {
    resultsEnd = 0;
    endGuest("result-too-large", null);
  }

  void exited(int status, Recording recording) {
    begin("exited").raw(",\"status\":").number(status);
    observer.frames(new Throwable().getStackTrace());
    finish(recording);
    quit();
  }

  void inputExhausted(Recording recording) {
    begin("input-exhausted");
    observer.frames(new Throwable().getStackTrace());
    finish(recording);
  }

  void classified(List<Object> ancestors) {
    begin("classified").raw(",\"ancestors\":");
    observer.value(ancestors, 0);
    finish(null);
  }

  void threw(Throwable thrown, Recording recording) {
    boolean isWrapper = thrown instanceof ExceptionInInitializerError || thrown instanceof BootstrapMethodError;
    if (isWrapper && thrown.getCause() != null) thrown = thrown.getCause();
    if (thrown instanceof OutOfMemoryError) endGuest("out-of-memory", null);
    String error = StandardOutput.withoutOurNames(ValueWriter.describe(thrown));
    StackTraceElement[] stack = thrown.getStackTrace();
    begin("threw").raw(",\"error\":").string(error);
    observer.kinds(thrown);
    observer.frames(stack);
    finish(recording);
  }

  /** The judge finds the declaration by the key. */
  void member(String outcome, String key, int arity) {
    begin(outcome).raw(",\"member\":");
    nameAndArity(key, arity).raw(",\"definedAt\":");
    observer.frame(key, 0);
    answers.raw('}');
    finish(null);
  }

  void missing(Class<?> module) {
    Map<String, Integer> arities = new TreeMap<>();
    for (Method method : module == null ? new Method[0] : module.getDeclaredMethods()) {
      int most = Math.max(arities.getOrDefault(method.getName(), 0), method.getParameterCount());
      if (!method.isSynthetic()) arities.put(method.getName(), most);
    }
    begin("missing").raw(",\"members\":[");
    String separator = "";
    for (Map.Entry<String, Integer> each : arities.entrySet()) {
      answers.raw(separator);
      nameAndArity(each.getKey(), each.getValue()).raw('}');
      separator = ",";
    }
    answers.raw(']');
    finish(null);
  }

  private JsonWriter nameAndArity(String name, int arity) {
    return answers.raw("{\"name\":").string(name).raw(",\"arity\":").number(arity);
  }

  private JsonWriter begin(String outcome) {
    answers.cutLineTo(resultsEnd);
    return answers.raw(resultsEnd == 0 ? "{\"outcome\":\"" : "],\"outcome\":\"").raw(outcome).raw('"');
  }

  private void finish(Recording recording) {
    if (recording != null) {
      recording.writePrinted(answers);
      recording.writePauses(answers);
    }
    if (Environment.current != null) Environment.current.input.writeTrouble(answers);
    List<String> refused = program.takeRefusals();
    if (!refused.isEmpty()) {
      answers.raw(",\"refused\":");
      observer.value(refused, 0);
    }
    // Only a new guest is rid of a thread.
    if (Threads.hasOthers()) answers.raw(",\"isDirty\":true");
    answers.raw('}').endLine();
    resultsEnd = 0;
    if (!isBatched) answers.flush();
  }

  private void quit() {
    answers.flush();
    Server.quit();
  }
}
