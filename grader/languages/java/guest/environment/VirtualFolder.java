package plumbline.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/** A program's private folder. It is only ever in memory, so no name can lead out of it. */
final class VirtualFolder {
  static VirtualFolder current;

  private final Map<String, ByteArrayOutputStream> files = new TreeMap<>();
  private final int mostBytes;
  private final int mostFiles;
  private long size;

  VirtualFolder(List<?> given, int mostBytes, int mostFiles) {
    this.mostBytes = mostBytes;
    this.mostFiles = mostFiles;
    for (Object each : given) {
      List<?> nameAndText = (List<?>) each;
      put(nameAndText.get(0), ((String) nameAndText.get(1)).getBytes(UTF_8));
    }
  }

  /** Of a String, a File or a Path. The working folder and the root are both this folder. */
  private static String nameOf(Object path) {
    String spelt = path.toString();
    String home = new File("").getAbsolutePath();
    Deque<String> steps = new ArrayDeque<>();
    for (String step : spelt.substring(spelt.startsWith(home) ? home.length() : 0).replace('\\', '/').split("/")) {
      if (step.equals("..")) steps.pollLast();
      else if (!step.isEmpty() && !step.equals(".")) steps.add(step);
    }
    return String.join("/", steps);
  }

  synchronized boolean isFile(Object path) {
    return files.containsKey(nameOf(path));
  }

  /** A subfolder is there if a file is in it. */
  boolean isFolder(Object path) {
    return nameOf(path).isEmpty() || namesIn(path).length > 0;
  }

  synchronized String[] namesIn(Object folder) {
    String prefix = nameOf(folder).isEmpty() ? "" : nameOf(folder) + "/";
    TreeSet<String> names = new TreeSet<>();
    for (String name : files.keySet()) {
      if (name.startsWith(prefix)) names.add(name.substring(prefix.length()).split("/")[0]);
    }
    return names.toArray(new String[0]);
  }

  /** Null if there is no such file. */
  synchronized byte[] bytesOf(Object path) {
    ByteArrayOutputStream file = files.get(nameOf(path));
    return file == null ? null : file.toByteArray();
  }

  InputStream openToRead(Object path) throws FileNotFoundException {
    byte[] bytes = bytesOf(path);
    if (bytes == null) throw new FileNotFoundException(path + " (No such file or directory)");
    return new ByteArrayInputStream(bytes);
  }

  OutputStream openToWrite(Object path, boolean appends) {
    ByteArrayOutputStream file = fileAt(path, appends);
    return new OutputStream() {
      private boolean isClosed;

      @Override
      public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        if (isClosed) throw new IOException("Stream Closed");
        append(file, bytes, offset, length);
      }

      @Override
      public void close() {
        isClosed = true;
      }
    };
  }

  void put(Object path, byte[] bytes) {
    append(fileAt(path, false), bytes, 0, bytes.length);
  }

  synchronized boolean remove(Object path) {
    ByteArrayOutputStream file = files.remove(nameOf(path));
    if (file != null) size -= file.size();
    return file != null;
  }

  synchronized void writeContents(JsonWriter answers) {
    String separator = "";
    answers.raw('[');
    for (Map.Entry<String, ByteArrayOutputStream> each : files.entrySet()) {
      answers.raw(separator).raw('[').string(each.getKey()).raw(',');
      answers.string(each.getValue().toString(UTF_8)).raw(']');
      separator = ",";
    }
    answers.raw(']');
  }

  private synchronized ByteArrayOutputStream fileAt(Object path, boolean isKept) {
    if (!isKept) remove(path);
    files.putIfAbsent(nameOf(path), new ByteArrayOutputStream());
    if (files.size() > mostFiles) Hooks.server.flood();
    return files.get(nameOf(path));
  }

  private synchronized void append(ByteArrayOutputStream file, byte[] bytes, int offset, int length) {
    file.write(bytes, offset, length);
    size += length;
    if (size > mostBytes) Hooks.server.flood();
  }
}
