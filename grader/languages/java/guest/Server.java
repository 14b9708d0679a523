package plumbline.guest;

import java.lang.reflect.Executable;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/**
 * The program that runs in a Java guest. A call is never stopped by throwing, which a student could
 * catch. Instead its last pause does not return: the server answers, and goes on serving from inside it.
 */
public final class Server {
  private final JsonReader requests;
  private final Program program;
  private final ObservationWriter replies;
  private final int outputLimit;
  private final CallGate turns = new CallGate();
  private final Handles handles = new Handles();
  private final ArgumentReader arguments;
  private Invoker invoker;
  private Recording recording = new Recording(0, 0);
  private int resets;
  /** Otherwise any input is an animation's, and not for calls. */
  private boolean isStaged;
  /** Null unless the call that follows the reset is a whole program. */
  private List<?> commandLine;
  /** The request that started the program which is running, and its arguments. */
  private Map<String, Object> started;

  private Object[] startedWith;
  /** Whether the rest of the request in hand is still to be read. */
  private boolean isInLine;

  public static void main(String[] args) {
    JsonWriter answers = new JsonWriter();
    JsonReader requests = new JsonReader(answers);
    Map<String, Object> install = requests.next();
    requests.skipLine();
    Hooks.server = new Server(install, requests, answers);
    // This tells the judge that whatever goes wrong from now on is the student's.
    Hooks.server.replies.end("returned");
    answers.flush();
    Hooks.server.serve(-1);
  }

  static void quit() {
    Runtime.getRuntime().halt(0);
  }

  private Server(Map<String, Object> install, JsonReader requests, JsonWriter answers) {
    this.requests = requests;
    program = new Program((Map<?, ?>) install.get("code"));
    outputLimit = (Integer) install.get("outputLimit");
    replies = new ObservationWriter(answers, program, handles, outputLimit, (Boolean) install.get("isBatched"));
    arguments = new ArgumentReader(requests, handles);
  }

  boolean isPrinting() {
    return !recording.isFull;
  }

  void print(String text) {
    synchronized (turns) {
      turns.await();
      recording.print(text);
      if (recording.isOverLimit()) replies.endGuest("output-limit", recording);
    }
  }

  void write(byte[] bytes, int offset, int length) {
    synchronized (turns) {
      turns.await();
      recording.write(bytes, offset, length);
      if (recording.isOverLimit()) replies.endGuest("output-limit", recording);
    }
  }

  void pause(int milliseconds) {
    synchronized (turns) {
      turns.await();
      if (!recording.pause(milliseconds)) return;
      turns.leaveCall();
    }
    replies.end("paused", recording);
    serve(resets);
    turns.enterCall();
  }

  void exit(int status) {
    synchronized (turns) {
      turns.await();
    }
    Environment.current.shutDown();
    halt(status);
  }

  void halt(int status) {
    turns.leaveCall();
    if (started == null) replies.exited(status, recording);
    // A shell gets only its last byte.
    endProgram(status & 0xff);
    abandonCall();
  }

  void starve() {
    turns.leaveCall();
    replies.inputExhausted(recording);
    abandonCall();
  }

  /** Never returns. The next program must not run in a thread that a student made, which may be a daemon. */
  private void abandonCall() {
    if (Thread.currentThread() == Environment.current.threads.main) serve(-1);
    Thread next = new Thread(Threads.GROUP, () -> serve(-1), "main");
    next.setDaemon(false);
    next.start();
    for (; ; Thread.interrupted()) LockSupport.park();
  }

  void flood() {
    turns.leaveCall();
    replies.endGuest("output-limit", recording);
  }

  /** Returns only when the run that paused after this many resets is resumed. */
  private void serve(int pausedAfter) {
    for (; ; ) {
      if (isInLine) requests.skipLine();
      Map<String, Object> request = requests.next();
      Object op = request.get("op");
      isInLine = op.equals("call");
      if (!isInLine) requests.skipLine();
      record(request);
      if (op.equals("resume") && pausedAfter == resets) return;
      try {
        attempt(op, request);
      } catch (JsonWriter.ResultTooLarge e) {
        replies.resultTooLarge();
      } catch (ArgumentReader.NotCallable e) {
        replies.member("not-callable", keyOf(request), 0);
      } catch (Throwable thrown) {
        replies.threw(thrown, recording);
      }
    }
  }

  private void record(Map<String, Object> request) {
    int lastPause = (Integer) request.getOrDefault("pauses", 0);
    recording = new Recording(Boolean.TRUE.equals(request.get("output")) ? outputLimit : 0, lastPause);
  }

  private void attempt(Object op, Map<String, Object> request) throws Throwable {
    if (op.equals("reset")) reset(request);
    else if (op.equals("load")) load(request.get("module"));
    else if (op.equals("resume")) replies.end("returned");
    else if (op.equals("classify")) classify(program.module(request.get("module")));
    else {
      Executable member = program.member(keyOf(request));
      if (member == null) replies.missing(program.module(request.get("module")));
      else if (op.equals("call") && commandLine != null) start(member, request);
      else if (op.equals("call")) call(member, request);
      else if (op.equals("run")) run(member, request);
      else replies.member("described", keyOf(request), member.getParameterCount());
    }
  }

  private static String keyOf(Map<String, Object> request) {
    return (String) request.get("key");
  }

  private void reset(Map<String, Object> request) {
    resets++;
    program.reload();
    handles.clear();
    invoker = new Invoker();
    turns.newLoad();
    started = null;

    Map<?, ?> setup = (Map<?, ?>) request.get("setup");
    isStaged = setup != null;
    commandLine = isStaged ? (List<?>) setup.get("commandLine") : null;
    List<?> files = isStaged ? (List<?>) setup.get("files") : List.of();
    if (program.mostFiles > 0) VirtualFolder.current = new VirtualFolder(files, outputLimit, program.mostFiles);
    StandardInput input =
        isStaged
            ? new StandardInput((String) setup.get("input"), program.mostReadsAtEnd)
            : new StandardInput((String) request.getOrDefault("typed", ""), 0);
    List<?> firstDraws = isStaged ? (List<?>) setup.get("random") : List.of();
    new Environment(program, (Integer) request.get("seed"), firstDraws, input).install();
    replies.end("returned");
  }

  private void load(Object module) throws ClassNotFoundException {
    turns.enterCall();
    try {
      program.module(module);
    } finally {
      turns.leaveCall();
    }
    replies.end("returned");
  }

  private void classify(Class<?> type) {
    if (type == null) replies.missing(null);
    else replies.classified(program.modulesAbove(type));
  }

  private void call(Executable member, Map<String, Object> request) throws Throwable {
    if (!isStaged) Environment.current.input.discard();
    Type[] types = Generics.parametersOf(member);
    Object target = handles.find(request.get("on"));
    while (requests.hasElement()) {
      Object[] args = arguments.read(types);
      record(request);
      Object value;
      turns.enterCall();
      try {
        value = invoker.invoke(member, target, args);
      } finally {
        turns.leaveCall();
        Environment.current.reopenStreams();
      }
      replies.result(value, args, 0, recording, request);
    }
    replies.end("returned");
  }

  private void start(Executable main, Map<String, Object> request) throws Throwable {
    requests.hasElement();
    startedWith = ((List<?>) requests.value()).toArray();
    started = request;
    runProgram(main, commandLine.toArray(new String[0]), request);
    endProgram(0);
  }

  private void endProgram(int status) {
    replies.result(null, startedWith, status, recording, started);
    replies.end("returned");
  }

  private void run(Executable main, Map<String, Object> request) throws Throwable {
    runProgram(main, new String[0], request);
    replies.end("returned", recording);
  }

  private void runProgram(Executable main, String[] args, Map<String, Object> request) throws Throwable {
    turns.enterCall();
    try {
      invoker.runProgram(request.get("module"), main, args);
    } finally {
      turns.leaveCall();
    }
  }
}
