package plumbline.guest;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.Base64;

/** Serves one of the tests' class-path resources from memory. */
final class Resources extends URLStreamHandler {
  private final String base64;

  private Resources(String base64) {
    this.base64 = base64;
  }

  @SuppressWarnings("deprecation") // Java 11 has no other way.
  static URL urlOf(String name, String base64) {
    try {
      return new URL("resource", "", -1, "/" + name, new Resources(base64));
    } catch (MalformedURLException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  protected URLConnection openConnection(URL url) {
    return new URLConnection(url) {
      @Override
      public void connect() {}

      @Override
      public InputStream getInputStream() {
        return new ByteArrayInputStream(Base64.getDecoder().decode(base64));
      }
    };
  }
}
