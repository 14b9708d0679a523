package plumbline.guest;

import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The program that runs in a Java guest. A call is never stopped by throwing, which a student could
 * catch. Instead its last pause does not return: the server answers, and goes on serving from inside it.
 */
public final class Server {
  private final Requests requests;
  private final Program program;
  private final Replies replies;
  private final int outputLimit;
  private final Turns turns = new Turns();
  private final PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
  private final Handles handles = new Handles();
  /** For methods that should be static and are not. */
  private final Map<Class<?>, Object> instances = new HashMap<>();

  private final Arguments arguments;
  private Recording recording = new Recording(0, 0);
  private int resets;
  /** Null unless the call that follows the reset is a whole program. */
  private List<?> commandLine;
  /** The request that started the program which is running, and its arguments. */
  private Map<String, Object> started;

  private Object[] startedWith;
  /** Whether the rest of the request in hand is still to be read. */
  private boolean isInLine;

  public static void main(String[] args) {
    Answers answers = new Answers();
    Requests requests = new Requests(answers);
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

  private Server(Map<String, Object> install, Requests requests, Answers answers) {
    this.requests = requests;
    program = new Program((Map<?, ?>) install.get("code"));
    outputLimit = (Integer) install.get("outputLimit");
    replies = new Replies(answers, program, handles, outputLimit, (Boolean) install.get("isHurried"));
    arguments = new Arguments(requests, handles);
  }

  boolean isPrinting() {
    return !recording.isFull;
  }

  void print(String text) {
    synchronized (turns) {
      turns.await();
      recording.print(text);
      if (recording.isFlooded()) replies.endGuest("flooded", recording);
    }
  }

  void write(byte[] bytes, int offset, int length) {
    synchronized (turns) {
      turns.await();
      recording.write(bytes, offset, length);
      if (recording.isFlooded()) replies.endGuest("flooded", recording);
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
    turns.leaveCall();
    if (started == null) replies.exited(status, recording);
    endProgram();
    serve(-1);
  }

  void starve() {
    turns.leaveCall();
    replies.starved(recording);
    serve(-1);
  }

  void flood() {
    turns.leaveCall();
    replies.endGuest("flooded", recording);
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
      } catch (Answers.Oversized e) {
        replies.oversized();
      } catch (Arguments.Unfit e) {
        replies.member("unfit", keyOf(request), 0);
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
    if (op.equals("reset")) reset((Integer) request.get("seed"), (Map<?, ?>) request.get("stage"));
    else if (op.equals("load")) load(request.get("module"));
    else if (op.equals("resume")) replies.end("returned");
    else if (op.equals("classify")) classify(program.module(request.get("module")));
    else {
      Executable member = program.member(keyOf(request));
      if (member == null) replies.missing(program.module(request.get("module")));
      else if (op.equals("call") && commandLine != null) start(member, request);
      else if (op.equals("call")) call(member, request);
      else if (op.equals("run")) run(member);
      else replies.member("described", keyOf(request), member.getParameterCount());
    }
  }

  private static String keyOf(Map<String, Object> request) {
    return request.get("module") + "." + request.get("member");
  }

  private void reset(int seed, Map<?, ?> stage) {
    boolean isStaged = stage != null;
    resets++;
    program.reload();
    handles.clear();
    instances.clear();
    turns.newLoad();
    started = null;
    if (program.leavesTraces) Locale.setDefault(Locale.US);
    commandLine = isStaged ? (List<?>) stage.get("commandLine") : null;
    Hooks.reseed(seed, isStaged ? (List<?>) stage.get("random") : List.of());
    List<?> files = isStaged ? (List<?>) stage.get("files") : List.of();
    if (program.mostFiles > 0) Folder.current = new Folder(files, outputLimit, program.mostFiles);
    replies.input =
        isStaged ? new StandardInput((String) stage.get("input"), program.mostReadsAtEnd) : new StandardInput("", 0);
    System.setIn(replies.input);
    System.setOut(new StandardOutput());
    System.setErr(nowhere);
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
    Type[] types = Generics.parametersOf(member);
    Object target = handles.find(request.get("on"));
    while (requests.hasElement()) {
      Object[] args = arguments.read(types);
      record(request);
      replies.result(invoke(member, target, args, null), args, recording, request);
    }
    replies.end("returned");
  }

  private void start(Executable main, Map<String, Object> request) throws Throwable {
    requests.hasElement();
    startedWith = ((List<?>) requests.value()).toArray();
    started = request;
    invokeMain(main, commandLine.toArray(new String[0]));
    endProgram();
  }

  private void endProgram() {
    replies.result(null, startedWith, recording, started);
    replies.end("returned");
  }

  private void run(Executable main) throws Throwable {
    invokeMain(main, new String[0]);
    replies.end("returned", recording);
  }

  private void invokeMain(Executable main, String[] args) throws Throwable {
    Class<?>[] types = main.getParameterTypes();
    if (types.length > 1 || types.length == 1 && types[0] != String[].class) throw new Arguments.Unfit();
    invoke(main, null, types.length == 0 ? new Object[0] : new Object[] {args}, Turns.threads());
  }

  /** With `earlierThreads`, it also waits for every thread but those. */
  private Object invoke(Executable member, Object target, Object[] args, List<Thread> earlierThreads)
      throws Throwable {
    turns.enterCall();
    try {
      if (member instanceof Constructor) return ((Constructor<?>) member).newInstance(args);
      boolean needsObject = target == null && !Modifier.isStatic(member.getModifiers());
      Object value = ((Method) member).invoke(needsObject ? instanceFor(member) : target, args);
      if (earlierThreads != null) Turns.joinThreadsOtherThan(earlierThreads);
      return value;
    } catch (InvocationTargetException e) {
      throw e.getCause();
    } catch (NoSuchMethodException | InstantiationException e) {
      throw new Arguments.Unfit();
    } finally {
      turns.leaveCall();
    }
  }

  private Object instanceFor(Executable member) throws ReflectiveOperationException {
    Class<?> type = member.getDeclaringClass();
    if (!instances.containsKey(type)) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      instances.put(type, constructor.newInstance());
    }
    return instances.get(type);
  }
}
