package aoc.internal.site;

import aoc.api.BadInputException;
import aoc.internal.kit.UserFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;

/** The certificate authorities that curl's variables name, which are trusted beside Java's own. */
final class Authorities {
  static final String REMEDY =
      "its certificate is from an authority that is not trusted; if your network has its own,"
          + " set SSL_CERT_FILE to a PEM file with that authority's certificate";

  private Authorities() {}

  /** A context that trusts them; empty if the environment names none. */
  static Optional<SSLContext> namedIn(Map<String, String> environment) {
    List<Certificate> named = new ArrayList<>();
    for (String variable : List.of("CURL_CA_BUNDLE", "SSL_CERT_FILE")) {
      SiteSettings.variable(environment, variable)
          .ifPresent(file -> named.addAll(inBundle(variable, file)));
    }
    SiteSettings.variable(environment, "SSL_CERT_DIR").stream()
        .flatMap(folders -> List.of(folders.split(File.pathSeparator, -1)).stream())
        .forEach(folder -> named.addAll(inFolder(folder)));
    return named.isEmpty() ? Optional.empty() : Optional.of(trusting(named));
  }

  private static List<Certificate> inBundle(String variable, String file) {
    String problem = "it holds no certificate in PEM form";
    try {
      List<Certificate> found = read(Path.of(file));
      if (!found.isEmpty()) {
        return found;
      }
    } catch (IOException e) {
      problem = UserFiles.reason(e);
    }
    throw new BadInputException(
        variable + " names " + file + ": " + problem + "; correct the variable, or unset it");
  }

  private static List<Certificate> inFolder(String folder) {
    List<Certificate> found = new ArrayList<>();
    File[] files = new File(folder).listFiles(File::isFile);
    for (File file : files == null ? new File[0] : files) {
      try {
        found.addAll(read(file.toPath()));
      } catch (IOException e) {
        // Such a folder also holds keys that only their owner may read.
      }
    }
    return found;
  }

  private static List<Certificate> read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return List.copyOf(CertificateFactory.getInstance("X.509").generateCertificates(in));
    } catch (CertificateException e) {
      return List.of();
    }
  }

  private static SSLContext trusting(List<Certificate> named) {
    try {
      List<Certificate> all = new ArrayList<>(named);
      Collections.addAll(all, ((X509TrustManager) managers(null)[0]).getAcceptedIssuers());
      KeyStore store = KeyStore.getInstance("PKCS12");
      store.load(null, null);
      for (Certificate certificate : all) {
        store.setCertificateEntry("" + store.size(), certificate);
      }
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, managers(store), null);
      return context;
    } catch (GeneralSecurityException | IOException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Null stands for Java's own store. */
  private static TrustManager[] managers(@Nullable KeyStore store) throws GeneralSecurityException {
    TrustManagerFactory factory = TrustManagerFactory.getInstance("PKIX");
    factory.init(store);
    return factory.getTrustManagers();
  }
}
