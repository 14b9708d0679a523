package plumbline.guest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;
import java.nio.file.CopyOption;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.util.List;
import java.util.Scanner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What is called in place of the methods of java.nio.file.Files. See file-rules.ts. */
public final class NioHooks {
  private NioHooks() {}

  public static byte[] readAllBytes(Path path) throws IOException {
    byte[] bytes = Folder.current.bytesOf(path);
    if (bytes == null) throw new NoSuchFileException(path.toString());
    return bytes;
  }

  public static InputStream newInputStream(Path path, OpenOption... options) throws IOException {
    return new ByteArrayInputStream(readAllBytes(path));
  }

  public static BufferedReader newBufferedReader(Path path, Charset charset) throws IOException {
    return new BufferedReader(new InputStreamReader(newInputStream(path), charset));
  }

  public static BufferedReader newBufferedReader(Path path) throws IOException {
    return newBufferedReader(path, UTF_8);
  }

  public static Scanner newScanner(Path path, Charset charset) throws IOException {
    return new Scanner(newInputStream(path), charset);
  }

  public static Scanner newScanner(Path path, String charset) throws IOException {
    return newScanner(path, Charset.forName(charset));
  }

  public static Scanner newScanner(Path path) throws IOException {
    return newScanner(path, UTF_8);
  }

  public static String readString(Path path, Charset charset) throws IOException {
    return new String(readAllBytes(path), charset);
  }

  public static String readString(Path path) throws IOException {
    return readString(path, UTF_8);
  }

  public static Stream<String> lines(Path path, Charset charset) throws IOException {
    return readString(path, charset).lines();
  }

  public static Stream<String> lines(Path path) throws IOException {
    return lines(path, UTF_8);
  }

  public static List<String> readAllLines(Path path, Charset charset) throws IOException {
    return lines(path, charset).collect(Collectors.toList());
  }

  public static List<String> readAllLines(Path path) throws IOException {
    return readAllLines(path, UTF_8);
  }

  public static OutputStream newOutputStream(Path path, OpenOption... options) throws IOException {
    List<OpenOption> given = List.of(options);
    boolean isNew = given.contains(CREATE_NEW);
    if (isNew && exists(path)) throw new FileAlreadyExistsException(path.toString());
    if (!isNew && !given.isEmpty() && !given.contains(CREATE)) readAllBytes(path);
    return Folder.current.openToWrite(path, given.contains(APPEND));
  }

  public static BufferedWriter newBufferedWriter(Path path, Charset charset, OpenOption... options)
      throws IOException {
    return new BufferedWriter(new OutputStreamWriter(newOutputStream(path, options), charset));
  }

  public static BufferedWriter newBufferedWriter(Path path, OpenOption... options) throws IOException {
    return newBufferedWriter(path, UTF_8, options);
  }

  public static Path write(Path path, byte[] bytes, OpenOption... options) throws IOException {
    newOutputStream(path, options).write(bytes);
    return path;
  }

  public static Path write(Path path, Iterable<? extends CharSequence> lines, Charset charset, OpenOption... options)
      throws IOException {
    StringBuilder text = new StringBuilder();
    for (CharSequence line : lines) text.append(line).append('\n');
    return writeString(path, text, charset, options);
  }

  public static Path write(Path path, Iterable<? extends CharSequence> lines, OpenOption... options)
      throws IOException {
    return write(path, lines, UTF_8, options);
  }

  public static Path writeString(Path path, CharSequence text, Charset charset, OpenOption... options)
      throws IOException {
    return write(path, text.toString().getBytes(charset), options);
  }

  public static Path writeString(Path path, CharSequence text, OpenOption... options) throws IOException {
    return writeString(path, text, UTF_8, options);
  }

  public static boolean exists(Path path, LinkOption... options) {
    return IoHooks.exists(path.toFile());
  }

  public static boolean notExists(Path path, LinkOption... options) {
    return !exists(path);
  }

  public static boolean isReadable(Path path) {
    return exists(path);
  }

  public static boolean isWritable(Path path) {
    return exists(path);
  }

  public static boolean isRegularFile(Path path, LinkOption... options) {
    return Folder.current.isFile(path);
  }

  public static boolean isDirectory(Path path, LinkOption... options) {
    return Folder.current.isFolder(path);
  }

  public static long size(Path path) throws IOException {
    return readAllBytes(path).length;
  }

  public static Path createFile(Path path, FileAttribute<?>... attributes) throws IOException {
    return write(path, new byte[0], CREATE_NEW);
  }

  public static Path createDirectories(Path path, FileAttribute<?>... attributes) {
    return path;
  }

  public static Path copy(Path source, Path target, CopyOption... options) throws IOException {
    return write(target, readAllBytes(source));
  }

  public static Path move(Path source, Path target, CopyOption... options) throws IOException {
    byte[] bytes = readAllBytes(source);
    delete(source);
    return write(target, bytes);
  }

  public static void delete(Path path) throws IOException {
    if (!deleteIfExists(path)) throw new NoSuchFileException(path.toString());
  }

  public static boolean deleteIfExists(Path path) {
    return Folder.current.remove(path);
  }
}
