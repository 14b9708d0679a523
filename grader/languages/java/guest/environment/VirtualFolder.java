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

/** A program's private folder. It exists only in memory, so no path can lead out of it. */
final class VirtualFolder {
  static VirtualFolder current;

  private final Map<String, ByteArrayOutputStream> files = new TreeMap<>();
  private final int maxBytes;
  private final int maxFiles;
  private long size;

  VirtualFolder(List<?> given, int maxBytes, int maxFiles) {
    this.maxBytes = maxBytes;
    this.maxFiles = maxFiles;
    for (Object each : given) {
      List<?> nameAndText = (List<?>) each;
      put(nameAndText.get(0), ((String) nameAndText.get(1)).getBytes(UTF_8));
    }
  }

  /** Normalises a String, a File or a Path. The working folder and the root both mean this folder. */
  private static String nameOf(Object path) {
    String text = path.toString();
    String home = new File("").getAbsolutePath();
    Deque<String> steps = new ArrayDeque<>();
    String relative = text.startsWith(home) ? text.substring(home.length()) : text;
    for (String step : relative.replace('\\', '/').split("/")) {
      if (step.equals("..")) steps.pollLast();
      else if (!step.isEmpty() && !step.equals(".")) steps.add(step);
    }
    return String.join("/", steps);
  }

  synchronized boolean isFile(Object path) {
    return files.containsKey(nameOf(path));
  }

  /** A subfolder exists if it contains a file. */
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

  synchronized void writeContents(JsonWriter out) {
    String separator = "";
    out.raw('[');
    for (Map.Entry<String, ByteArrayOutputStream> each : files.entrySet()) {
      out.raw(separator).raw('[').string(each.getKey()).raw(',');
      out.string(each.getValue().toString(UTF_8)).raw(']');
      separator = ",";
    }
    out.raw(']');
  }

  private synchronized ByteArrayOutputStream fileAt(Object path, boolean appends) {
    if (!appends) remove(path);
    files.putIfAbsent(nameOf(path), new ByteArrayOutputStream());
    if (files.size() > maxFiles) Hooks.server.outputLimitExceeded();
    return files.get(nameOf(path));
  }

  private synchronized void append(ByteArrayOutputStream file, byte[] bytes, int offset, int length) {
    file.write(bytes, offset, length);
    size += length;
    if (size > maxBytes) Hooks.server.outputLimitExceeded();
  }
}
