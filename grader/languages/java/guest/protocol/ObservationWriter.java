package plumbline.guest;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes one Observation (sandbox/protocol.ts) on each line: first the results of calls, then the outcome. */
final class ObservationWriter {
  private final JsonWriter out;
  private final Program program;
  private final ValueWriter values;
  private final boolean isBatched;
  /** The length of the line up to the end of its last complete result. */
  private int resultsEnd;

  ObservationWriter(JsonWriter out, Program program, Handles handles, int outputLimit, boolean isBatched) {
    this.out = out;
    this.program = program;
    this.isBatched = isBatched;
    values = new ValueWriter(out, program, handles);
    out.maxLineLength = 2 * program.maxValueLength + 12 * outputLimit;
  }

  /** `status` is a whole program's exit status. */
  void result(
      Object value, Object[] args, List<?> callbacks, int status, Recording recording, Map<String, Object> watch) {
    out.raw(resultsEnd == 0 ? "{\"results\":[{\"value\":" : ",{\"value\":");
    values.value(Boolean.TRUE.equals(watch.get("value")) ? value : null, 0);
    if (Boolean.TRUE.equals(watch.get("argsAfter"))) {
      out.field("argsAfter");
      values.value(args, 0);
      values.sharedRows(args);
    }
    if (!callbacks.isEmpty()) {
      out.field("callbacks");
      values.value(callbacks, 0);
    }
    if (out.lineLength() - resultsEnd > program.maxValueLength) throw new JsonWriter.ResultTooLarge();
    if (Boolean.TRUE.equals(watch.get("files"))) VirtualFolder.current.writeContents(out.field("files"));
    if (status != 0) out.field("status").number(status);
    recording.writePrinted(out);
    if (recording.isOverLimit()) endGuest("output-limit", recording);
    resultsEnd = out.raw('}').lineLength();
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
    begin("exited").field("status").number(status);
    values.frames(new Throwable().getStackTrace());
    finish(recording);
    quit();
  }

  void inputExhausted(Recording recording) {
    begin("input-exhausted");
    values.frames(new Throwable().getStackTrace());
    finish(recording);
  }

  void testEvents(String outcome, Recording recording) {
    begin(outcome).raw(",\"events\":[");
    String separator = "";
    for (Map<String, Object> event : TestRun.takeEvents()) {
      out.raw(separator).raw("{\"kind\":").string((String) event.get("kind"));
      for (Map.Entry<String, Object> field : event.entrySet()) {
        if (field.getKey().equals("kind")) continue;
        out.field(field.getKey());
        values.value(field.getValue(), 0);
      }
      out.raw('}');
      separator = ",";
    }
    out.raw(']');
    finish(recording);
  }

  void classified(List<Object> ancestors) {
    begin("classified").field("ancestors");
    values.value(ancestors, 0);
    finish(null);
  }

  void threw(Throwable thrown, Recording recording) {
    boolean isWrapper = thrown instanceof ExceptionInInitializerError || thrown instanceof BootstrapMethodError;
    if (isWrapper && thrown.getCause() != null) thrown = thrown.getCause();
    if (thrown instanceof OutOfMemoryError) endGuest("out-of-memory", null);
    String error = StandardOutput.withoutOurNames(ValueWriter.describe(thrown));
    StackTraceElement[] stack = thrown.getStackTrace();
    begin("threw").field("error").string(error);
    values.kinds(thrown);
    values.frames(stack);
    finish(recording);
  }

  /** The judge finds the declaration by the key. */
  void member(String outcome, String key, int arity) {
    begin(outcome).field("member");
    nameAndArity(key, arity).field("definedAt");
    values.frame(key, 0);
    out.raw('}');
    finish(null);
  }

  void missing(Class<?> module) {
    Map<String, Integer> arities = new TreeMap<>();
    for (Method method : module == null ? new Method[0] : module.getDeclaredMethods()) {
      int maxArity = Math.max(arities.getOrDefault(method.getName(), 0), method.getParameterCount());
      if (!method.isSynthetic()) arities.put(method.getName(), maxArity);
    }
    begin("missing").raw(",\"members\":[");
    String separator = "";
    for (Map.Entry<String, Integer> each : arities.entrySet()) {
      out.raw(separator);
      nameAndArity(each.getKey(), each.getValue()).raw('}');
      separator = ",";
    }
    out.raw(']');
    finish(null);
  }

  private JsonWriter nameAndArity(String name, int arity) {
    return out.raw("{\"name\":").string(name).field("arity").number(arity);
  }

  private JsonWriter begin(String outcome) {
    out.cutLineTo(resultsEnd);
    return out.raw(resultsEnd == 0 ? "{\"outcome\":\"" : "],\"outcome\":\"").raw(outcome).raw('"');
  }

  private void finish(Recording recording) {
    if (recording != null) {
      recording.writePrinted(out);
      recording.writePauses(out);
    }
    if (Environment.current != null) Environment.current.input.writeProblems(out);
    List<String> refused = program.takeRefusals();
    if (!refused.isEmpty()) {
      out.field("refused");
      values.value(refused, 0);
    }
    // A thread cannot be stopped, so the judge must replace this guest.
    if (Threads.hasOthers()) out.raw(",\"isDirty\":true");
    out.raw('}').endLine();
    resultsEnd = 0;
    if (!isBatched) out.flush();
  }

  private void quit() {
    out.flush();
    Server.quit();
  }
}
