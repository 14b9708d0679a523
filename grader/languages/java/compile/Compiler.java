import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Keeps javac running, and compiles in memory. It is one file, so that `java` can run it from source.
 * Each request from compiler.ts, and each response, is one line. Tabs separate its records, spaces
 * separate their fields, and text is in Base64.
 */
public final class Compiler {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

  public static void main(String[] args) throws IOException {
    StandardJavaFileManager files = JAVAC.getStandardFileManager(null, Locale.ROOT, UTF_8);
    files.setLocation(StandardLocation.SOURCE_PATH, List.of());
    System.out.println("ready " + Runtime.version().feature() + " " + encode(System.getProperty("java.home")));
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      System.out.println(String.join("\t", compile(line.split("\t", -1), files)));
    }
  }

  /**
   * The first record holds the options, the second the jars, and the third the names and bytes of more classes
   * for the class path. Each other holds a class's name and a file's text.
   */
  private static List<String> compile(String[] request, StandardJavaFileManager files) throws IOException {
    List<File> jars = new ArrayList<>();
    for (String path : request[1].split(" ")) if (!path.isEmpty()) jars.add(new File(decode(path)));
    files.setLocation(StandardLocation.CLASS_PATH, jars);
    List<Binary> binaries = new ArrayList<>();
    String[] classes = request[2].split(" ");
    for (int index = 1; index < classes.length; index += 2) binaries.add(new Binary(classes[index - 1], classes[index]));
    List<Source> sources = new ArrayList<>();
    for (int index = 3; index < request.length; index++) {
      String[] fields = request[index].split(" ", 2);
      sources.add(new Source(index - 3, fields[0], decode(fields[1])));
    }
    List<String> response = new ArrayList<>();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<String> options = Arrays.asList(request[0].split(" "));
    StringWriter log = new StringWriter();
    boolean isCompiled =
        JAVAC.getTask(log, new InMemory(files, binaries, response), diagnostics, options, null, sources).call();
    if (isCompiled) return response;

    response.clear();
    for (Diagnostic<? extends JavaFileObject> each : diagnostics.getDiagnostics()) {
      if (each.getKind() != Diagnostic.Kind.ERROR || !(each.getSource() instanceof Source)) continue;
      String place = ((Source) each.getSource()).index + " " + each.getLineNumber() + " " + each.getPosition();
      response.add("error " + place + " " + each.getCode() + " " + encode(each.getMessage(Locale.ROOT)));
    }
    // A failure with no error means that javac crashed, or ran out of stack or memory.
    if (response.isEmpty()) throw new IllegalStateException(log.toString().strip());
    return response;
  }

  private static String decode(String base64) {
    return new String(Base64.getDecoder().decode(base64), UTF_8);
  }

  private static String encode(String text) {
    return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
  }

  private static final class Source extends SimpleJavaFileObject {
    final int index;
    private final String text;

    Source(int index, String name, String text) {
      super(URI.create("source:///" + index + "/" + name + ".java"), Kind.SOURCE);
      this.index = index;
      this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    /** Browsers and course sites rename files, so a public class may be in a file of any name. */
    @Override
    public boolean isNameCompatible(String name, Kind kind) {
      return !name.contains("-");
    }
  }

  private static final class Binary extends SimpleJavaFileObject {
    final String name;
    private final String base64;

    Binary(String name, String base64) {
      super(URI.create("class:///input.class"), Kind.CLASS);
      this.name = decode(name);
      this.base64 = base64;
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(Base64.getDecoder().decode(base64));
    }
  }

  private static final class InMemory extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final List<Binary> binaries;
    private final List<String> response;

    InMemory(StandardJavaFileManager files, List<Binary> binaries, List<String> response) {
      super(files);
      this.binaries = binaries;
      this.response = response;
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
        throws IOException {
      Iterable<JavaFileObject> onDisk = super.list(location, packageName, kinds, recurse);
      if (location != StandardLocation.CLASS_PATH) return onDisk;
      List<JavaFileObject> found = new ArrayList<>();
      for (Binary each : binaries) {
        if (each.name.substring(0, Math.max(each.name.lastIndexOf('.'), 0)).equals(packageName)) found.add(each);
      }
      onDisk.forEach(found::add);
      return found;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
      return file instanceof Binary ? ((Binary) file).name : super.inferBinaryName(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String name, JavaFileObject.Kind kind, FileObject source) {
      return new SimpleJavaFileObject(URI.create("class:///output"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() {
              String bytes = Base64.getEncoder().encodeToString(toByteArray());
              response.add("class " + ((Source) source).index + " " + bytes);
            }
          };
        }
      };
    }
  }
}
