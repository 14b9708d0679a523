package plumbline.guest;

import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/**
 * The Java guest's main class. It answers the requests of sandbox/protocol.ts.
 *
 * <p>It never stops a call by throwing, because a student could catch that. Instead, the hook that
 * stops the call does not return: it answers the request, and serves the following ones itself.
 */
public final class Server {
  private static final int NOT_PAUSED = -1;

  private final JsonReader in;
  private final Program program;
  private final ObservationWriter observations;
  private final int outputLimit;
  private final CallGate gate = new CallGate();
  private final Handles handles = new Handles();
  private final Callbacks callbacks = new Callbacks();
  private final ArgumentReader arguments;
  private Invoker invoker;
  private Recording recording = new Recording(0, 0);
  private int resetCount;
  /** The last reset's CaseSetup, or null if it had none. */
  private Map<?, ?> setup;
  /** Null unless a call request has started a whole program since the last reset. */
  private Map<String, Object> programRequest;

  private Object[] programArgs;
  /** The cases of a call request are read as they are needed, so some may be left on its line. */
  private boolean hasUnreadCases;

  public static void main(String[] args) {
    JsonWriter out = new JsonWriter();
    JsonReader in = new JsonReader(out);
    Map<String, Object> install = in.object();
    in.skipLine();
    Hooks.server = new Server(install, in, out);
    // This tells the judge that any failure from now on is the student's.
    Hooks.server.observations.end("returned");
    out.flush();
    Hooks.server.serve(NOT_PAUSED);
  }

  static void quit() {
    Runtime.getRuntime().halt(0);
  }

  private Server(Map<String, Object> install, JsonReader in, JsonWriter out) {
    this.in = in;
    program = new Program((Map<?, ?>) install.get("code"));
    outputLimit = (Integer) install.get("outputLimit");
    observations = new ObservationWriter(out, program, handles, outputLimit, (Boolean) install.get("isBatched"));
    arguments = new ArgumentReader(in, handles, callbacks);
  }

  /** Returns only to resume a paused run, and only if there has been no reset since it paused. */
  private void serve(int resetCountAtPause) {
    while (true) {
      Map<String, Object> request = readRequest();
      startRecording(request);
      if (request.get("op").equals("resume") && resetCountAtPause == resetCount) return;
      try {
        answer(request);
      } catch (JsonWriter.ResultTooLarge e) {
        observations.resultTooLarge();
      } catch (ArgumentReader.NotCallable e) {
        observations.member("not-callable", keyOf(request), 0);
      } catch (Throwable thrown) {
        observations.threw(thrown, recording);
      }
    }
  }

  private Map<String, Object> readRequest() {
    if (hasUnreadCases) in.skipLine();
    Map<String, Object> request = in.object();
    hasUnreadCases = request.get("op").equals("call");
    if (!hasUnreadCases) in.skipLine();
    return request;
  }

  private void startRecording(Map<String, Object> request) {
    int lastPause = (Integer) request.getOrDefault("pauses", 0);
    recording = new Recording(Boolean.TRUE.equals(request.get("output")) ? outputLimit : 0, lastPause);
  }

  private void answer(Map<String, Object> request) throws Throwable {
    Object op = request.get("op");
    if (op.equals("reset")) reset(request);
    else if (op.equals("load")) load(request.get("module"));
    else if (op.equals("test")) test(request);
    else if (op.equals("resume")) observations.end("returned");
    else if (op.equals("classify")) classify(program.module(request.get("module")));
    else if (BuiltInMembers.includes(request.get("access"))) call(null, request);
    else {
      Member member = program.member(keyOf(request));
      if (member == null) observations.missing(program.module(request.get("module")));
      else if (op.equals("describe")) describe(member, keyOf(request));
      else if (op.equals("run")) run((Executable) member, request);
      else if (setup != null && setup.get("commandLine") != null) callAsProgram((Executable) member, request);
      else call(member, request);
    }
  }

  private static String keyOf(Map<String, Object> request) {
    return (String) request.get("key");
  }

  private void reset(Map<String, Object> request) {
    resetCount++;
    program.reload();
    handles.clear();
    invoker = new Invoker();
    gate.startGeneration();
    programRequest = null;
    setup = (Map<?, ?>) request.get("setup");
    new Environment(program, request, outputLimit).install();
    observations.end("returned");
  }

  private void load(Object module) throws ClassNotFoundException {
    gate.enterCall();
    try {
      program.module(module);
    } finally {
      gate.leaveCall();
    }
    observations.end("returned");
  }

  private void test(Map<String, Object> request) throws ReflectiveOperationException {
    gate.enterCall();
    try {
      TestRun.start(request, program);
    } finally {
      gate.leaveCall();
    }
    observations.testEvents("returned", recording);
  }

  private void describe(Member member, String key) {
    observations.member("described", key, Generics.parametersOf(member).length);
  }

  private void classify(Class<?> type) {
    if (type == null) observations.missing(null);
    else observations.classified(program.ancestorsOf(type));
  }

  /** The member is null if the request's `access` is one of the BuiltInMembers. */
  private void call(Member member, Map<String, Object> request) throws Throwable {
    // Without a setup, any input was meant for a run, and not for calls.
    if (setup == null) Environment.current.input.discard();
    List<?> required = (List<?>) request.get("types");
    Type[] types = member == null ? BuiltInMembers.parametersOf(required, program) : Generics.parametersOf(member);
    Object target = handles.find(request.get("on"));
    if (target == null && request.containsKey("on")) throw new NullPointerException();
    while (in.hasElement()) {
      Object[] args = arguments.read(types, required);
      startRecording(request);
      callbacks.calls.clear();
      Object value;
      gate.enterCall();
      try {
        value =
            member == null
                ? BuiltInMembers.use(request.get("access"), target, args)
                : invoker.invoke(member, target, args);
        handles.name(request.get("as"), value);
        // An iterator runs the student's code too.
        if (required != null && Boolean.TRUE.equals(request.get("value"))) value = Exports.result(value, required);
        if (required != null && Boolean.TRUE.equals(request.get("argsAfter"))) args = Exports.arguments(args, required);
      } finally {
        gate.leaveCall();
        Environment.current.reopenStreams();
      }
      observations.result(value, args, callbacks.calls, 0, recording, request);
    }
    observations.end("returned");
  }

  private void callAsProgram(Executable main, Map<String, Object> request) throws Throwable {
    in.hasElement(); // Moves to the only case.
    programArgs = ((List<?>) in.value()).toArray();
    programRequest = request;
    runProgram(main, ((List<?>) setup.get("commandLine")).toArray(new String[0]), request);
    endProgram(0);
  }

  private void endProgram(int status) {
    observations.result(null, programArgs, List.of(), status, recording, programRequest);
    observations.end("returned");
  }

  private void run(Executable main, Map<String, Object> request) throws Throwable {
    runProgram(main, new String[0], request);
    observations.end("returned", recording);
  }

  private void runProgram(Executable main, String[] args, Map<String, Object> request) throws Throwable {
    gate.enterCall();
    try {
      invoker.runProgram(request.get("module"), main, args);
    } finally {
      gate.leaveCall();
    }
  }

  // The hooks and streams call the methods below, from inside the student's code.

  boolean isKeepingOutput() {
    return !recording.isFull;
  }

  void print(String text) {
    synchronized (gate) {
      gate.await();
      recording.print(text);
      if (recording.isOverLimit()) observations.endGuest("output-limit", recording);
    }
  }

  void write(byte[] bytes, int offset, int length) {
    synchronized (gate) {
      gate.await();
      recording.write(bytes, offset, length);
      if (recording.isOverLimit()) observations.endGuest("output-limit", recording);
    }
  }

  void pause(int milliseconds) {
    synchronized (gate) {
      gate.await();
      boolean isLastPause = recording.pause(milliseconds);
      if (!isLastPause) return;
      gate.leaveCall();
    }
    observations.end("paused", recording);
    serve(resetCount);
    gate.enterCall();
  }

  void reportTests() {
    gate.leaveCall();
    observations.testEvents("paused", recording);
    serve(resetCount);
    gate.enterCall();
  }

  void exit(int status) {
    gate.await();
    Environment.current.shutDown();
    halt(status);
  }

  void halt(int status) {
    gate.leaveCall();
    // Only a whole program may exit. For any other call, this ends the guest.
    if (programRequest == null) observations.exited(status, recording);
    // A shell sees only the low byte.
    endProgram(status & 0xff);
    abandonCall();
  }

  void inputExhausted() {
    gate.leaveCall();
    observations.inputExhausted(recording);
    abandonCall();
  }

  void outputLimitExceeded() {
    gate.leaveCall();
    observations.endGuest("output-limit", recording);
  }

  /** Never returns. The next program must not run in a thread that a student made, which may be a daemon. */
  private void abandonCall() {
    if (Thread.currentThread() == Environment.current.threads.main) serve(NOT_PAUSED);
    Thread next = new Thread(Threads.GROUP, () -> serve(NOT_PAUSED), "main");
    next.setDaemon(false);
    next.start();
    while (true) {
      LockSupport.park();
      Thread.interrupted();
    }
  }
}
