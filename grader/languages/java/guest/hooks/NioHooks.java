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

/** With `fileAccess`, the hooks for java.nio.file.Files. */
public final class NioHooks {
  private NioHooks() {}

  public static byte[] Files_readAllBytes(Path path) throws IOException {
    byte[] bytes = VirtualFolder.current.bytesOf(path);
    if (bytes == null) throw new NoSuchFileException(path.toString());
    return bytes;
  }

  public static InputStream Files_newInputStream(Path path, OpenOption... options) throws IOException {
    return new ByteArrayInputStream(Files_readAllBytes(path));
  }

  public static BufferedReader Files_newBufferedReader(Path path, Charset charset) throws IOException {
    return new BufferedReader(new InputStreamReader(Files_newInputStream(path), charset));
  }

  public static BufferedReader Files_newBufferedReader(Path path) throws IOException {
    return Files_newBufferedReader(path, UTF_8);
  }

  public static Scanner Scanner_new(Path path, Charset charset) throws IOException {
    return new Scanner(Files_newInputStream(path), charset);
  }

  public static Scanner Scanner_new(Path path, String charset) throws IOException {
    return Scanner_new(path, Charset.forName(charset));
  }

  public static Scanner Scanner_new(Path path) throws IOException {
    return Scanner_new(path, UTF_8);
  }

  public static String Files_readString(Path path, Charset charset) throws IOException {
    return new String(Files_readAllBytes(path), charset);
  }

  public static String Files_readString(Path path) throws IOException {
    return Files_readString(path, UTF_8);
  }

  public static Stream<String> Files_lines(Path path, Charset charset) throws IOException {
    return Files_readString(path, charset).lines();
  }

  public static Stream<String> Files_lines(Path path) throws IOException {
    return Files_lines(path, UTF_8);
  }

  public static List<String> Files_readAllLines(Path path, Charset charset) throws IOException {
    return Files_lines(path, charset).collect(Collectors.toList());
  }

  public static List<String> Files_readAllLines(Path path) throws IOException {
    return Files_readAllLines(path, UTF_8);
  }

  public static OutputStream Files_newOutputStream(Path path, OpenOption... options) throws IOException {
    List<OpenOption> given = List.of(options);
    boolean isNew = given.contains(CREATE_NEW);
    if (isNew && Files_exists(path)) throw new FileAlreadyExistsException(path.toString());
    if (!isNew && !given.isEmpty() && !given.contains(CREATE)) Files_readAllBytes(path);
    return VirtualFolder.current.openToWrite(path, given.contains(APPEND));
  }

  public static BufferedWriter Files_newBufferedWriter(Path path, Charset charset, OpenOption... options)
      throws IOException {
    return new BufferedWriter(new OutputStreamWriter(Files_newOutputStream(path, options), charset));
  }

  public static BufferedWriter Files_newBufferedWriter(Path path, OpenOption... options) throws IOException {
    return Files_newBufferedWriter(path, UTF_8, options);
  }

  public static Path Files_write(Path path, byte[] bytes, OpenOption... options) throws IOException {
    Files_newOutputStream(path, options).write(bytes);
    return path;
  }

  public static Path Files_write(
      Path path, Iterable<? extends CharSequence> lines, Charset charset, OpenOption... options) throws IOException {
    StringBuilder text = new StringBuilder();
    for (CharSequence line : lines) text.append(line).append('\n');
    return Files_writeString(path, text, charset, options);
  }

  public static Path Files_write(Path path, Iterable<? extends CharSequence> lines, OpenOption... options)
      throws IOException {
    return Files_write(path, lines, UTF_8, options);
  }

  public static Path Files_writeString(Path path, CharSequence text, Charset charset, OpenOption... options)
      throws IOException {
    return Files_write(path, text.toString().getBytes(charset), options);
  }

  public static Path Files_writeString(Path path, CharSequence text, OpenOption... options) throws IOException {
    return Files_writeString(path, text, UTF_8, options);
  }

  public static boolean Files_exists(Path path, LinkOption... options) {
    return IoHooks.File_exists(path.toFile());
  }

  public static boolean Files_notExists(Path path, LinkOption... options) {
    return !Files_exists(path);
  }

  public static boolean Files_isReadable(Path path) {
    return Files_exists(path);
  }

  public static boolean Files_isWritable(Path path) {
    return Files_exists(path);
  }

  public static boolean Files_isRegularFile(Path path, LinkOption... options) {
    return VirtualFolder.current.isFile(path);
  }

  public static boolean Files_isDirectory(Path path, LinkOption... options) {
    return VirtualFolder.current.isFolder(path);
  }

  public static long Files_size(Path path) throws IOException {
    return Files_readAllBytes(path).length;
  }

  public static Path Files_createFile(Path path, FileAttribute<?>... attributes) throws IOException {
    return Files_write(path, new byte[0], CREATE_NEW);
  }

  public static Path Files_createDirectories(Path path, FileAttribute<?>... attributes) {
    return path;
  }

  public static Path Files_copy(Path source, Path target, CopyOption... options) throws IOException {
    return Files_write(target, Files_readAllBytes(source));
  }

  public static Path Files_move(Path source, Path target, CopyOption... options) throws IOException {
    byte[] bytes = Files_readAllBytes(source);
    Files_delete(source);
    return Files_write(target, bytes);
  }

  public static void Files_delete(Path path) throws IOException {
    if (!Files_deleteIfExists(path)) throw new NoSuchFileException(path.toString());
  }

  public static boolean Files_deleteIfExists(Path path) {
    return VirtualFolder.current.remove(path);
  }
}
