package plumbline.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;

/** Shims for the classes of the same names in java.io. Each buffers just as the original does. */
public final class FileStreams {
  private FileStreams() {}

  public static class FileInputStream extends FilterInputStream {
    public FileInputStream(String name) throws FileNotFoundException {
      super(VirtualFolder.current.openToRead(name));
    }

    public FileInputStream(File file) throws FileNotFoundException {
      this(file.getPath());
    }

    public FileInputStream(FileDescriptor descriptor) {
      super(Environment.current.input);
    }
  }

  public static class FileOutputStream extends FilterOutputStream {
    public FileOutputStream(String name, boolean appends) {
      super(VirtualFolder.current.openToWrite(name, appends));
    }

    public FileOutputStream(String name) {
      this(name, false);
    }

    public FileOutputStream(File file, boolean appends) {
      this(file.getPath(), appends);
    }

    public FileOutputStream(File file) {
      this(file, false);
    }

    public FileOutputStream(FileDescriptor descriptor) {
      super(descriptor == FileDescriptor.out ? Environment.current.output : OutputStream.nullOutputStream());
    }

    /** A FilterOutputStream would pass them on one at a time. */
    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      out.write(bytes, offset, length);
    }
  }

  public static class FileReader extends InputStreamReader {
    public FileReader(String name, Charset charset) throws FileNotFoundException {
      super(VirtualFolder.current.openToRead(name), charset);
    }

    public FileReader(String name) throws FileNotFoundException {
      this(name, UTF_8);
    }

    public FileReader(File file, Charset charset) throws FileNotFoundException {
      this(file.getPath(), charset);
    }

    public FileReader(File file) throws FileNotFoundException {
      this(file, UTF_8);
    }

    public FileReader(FileDescriptor descriptor) {
      super(new FileInputStream(descriptor), UTF_8);
    }
  }

  public static class FileWriter extends OutputStreamWriter {
    public FileWriter(String name, Charset charset, boolean appends) {
      super(VirtualFolder.current.openToWrite(name, appends), charset);
    }

    public FileWriter(String name, Charset charset) {
      this(name, charset, false);
    }

    public FileWriter(String name, boolean appends) {
      this(name, UTF_8, appends);
    }

    public FileWriter(String name) {
      this(name, false);
    }

    public FileWriter(File file, Charset charset, boolean appends) {
      this(file.getPath(), charset, appends);
    }

    public FileWriter(File file, Charset charset) {
      this(file, charset, false);
    }

    public FileWriter(File file, boolean appends) {
      this(file, UTF_8, appends);
    }

    public FileWriter(File file) {
      this(file, false);
    }

    public FileWriter(FileDescriptor descriptor) {
      super(new FileOutputStream(descriptor), UTF_8);
    }
  }
}
