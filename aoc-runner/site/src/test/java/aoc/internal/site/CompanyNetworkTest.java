package aoc.internal.site;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.internal.kit.Child;
import aoc.internal.store.Store;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A proxy on loopback that answers for the site itself, with a certificate of its own making. */
class CompanyNetworkTest {
  private static final String KEY_PASSWORD = "invented";

  @TempDir static Path keys;
  @TempDir Path store;

  private final Map<String, String> environment = new HashMap<>();
  private final List<String> heard = new CopyOnWriteArrayList<>();
  private ServerSocket proxy;
  private String place;

  @BeforeAll
  static void makeCertificate() throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
    command.addAll(List.of("-genkeypair", "-keyalg", "EC", "-dname", "CN=site.invalid"));
    command.addAll(List.of("-keystore", "key.p12", "-storepass", KEY_PASSWORD));
    assertThat(Child.succeeds(new ProcessBuilder(command).directory(keys.toFile()))).isTrue();
    Files.writeString(
        keys.resolve("company.pem"),
        "# A comment\n-----BEGIN CERTIFICATE-----\n"
            + Base64.getMimeEncoder().encodeToString(key().getCertificate("mykey").getEncoded())
            + "\n-----END CERTIFICATE-----\n");
  }

  @BeforeEach
  void open() throws IOException {
    proxy = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
    place = "127.0.0.1:" + proxy.getLocalPort();
    environment.put("AOC_SITE_URL", "https://site.invalid");
    environment.put("HTTPS_PROXY", "http://elf:secret@" + place);
  }

  @AfterEach
  void close() throws IOException {
    proxy.close();
  }

  @ParameterizedTest
  @CsvSource({"SSL_CERT_FILE, company.pem", "CURL_CA_BUNDLE, company.pem", "SSL_CERT_DIR, ."})
  void trustsTheNamedAuthorityAndGivesThePasswordToTheProxyAlone(String variable, String file) {
    environment.put(variable, keys.resolve(file).toString());
    serve(200);

    assertThat(get()).isEqualTo("hello");
    assertThat(heard.get(0)).contains("CONNECT site.invalid:443", "Basic ZWxmOnNlY3JldA==");
    assertThat(heard.get(1)).startsWith("GET /page").doesNotContain("Basic");
  }

  @Test
  void anUnknownAuthorityGetsTheRemedy() {
    serve(200);

    assertThatThrownBy(this::get)
        .hasMessageContaining("set SSL_CERT_FILE")
        .hasMessageNotContaining("PKIX");
  }

  @Test
  void aTrustedCertificateMustStillNameTheSite() {
    environment.put("SSL_CERT_FILE", keys.resolve("company.pem").toString());
    environment.put("AOC_SITE_URL", "https://other.invalid");
    serve(200);

    assertThatThrownBy(this::get).hasMessageContaining("no secure connection");
  }

  @ParameterizedTest
  @ValueSource(strings = {"missing.pem", "key.p12"})
  void aUselessFileOfAuthoritiesIsNamed(String file) {
    environment.put("SSL_CERT_FILE", keys.resolve(file).toString());

    assertThatThrownBy(this::get).hasMessageContainingAll("SSL_CERT_FILE", file);
  }

  @ParameterizedTest
  @CsvSource({
    "'', 407, wants a password",
    "elf:secret@, 407, refused the user and password",
    "elf:secret@, 403, HTTP 403",
    "elf:secret@, 502, HTTP 502"
  })
  void aProxyThatSaysNoIsNamed(String user, int status, String message) {
    environment.put("HTTPS_PROXY", user + place);
    serve(status);

    assertThatThrownBy(this::get)
        .hasMessageContainingAll("the proxy " + place + " in HTTPS_PROXY", message)
        .hasMessageNotContaining("secret");
  }

  @Test
  void aProxyThatIsDownIsNamed() throws IOException {
    proxy.close();

    assertThatThrownBy(this::get)
        .hasMessageContaining("cannot connect to the proxy " + place)
        .hasMessageNotContaining("secret");
  }

  private String get() {
    return new Transport(
            SiteSettings.of(environment, Optional.empty()), Store.open(store), Timekeeper.SYSTEM)
        .get("/page", Optional.empty())
        .text();
  }

  /** Answers one CONNECT with a status, and after 200 one request. */
  private void serve(int status) {
    new Thread(
            () -> {
              try (Socket client = proxy.accept()) {
                if (status != 200) {
                  reply(client, status + " No\r\nProxy-Authenticate: Basic realm=\"x\"\r\n\r\nNo");
                  return;
                }
                reply(client, "200 OK\r\n\r\n");
                try (Socket secure = tls().getSocketFactory().createSocket(client, null, true)) {
                  reply(secure, "200 OK\r\nContent-Length: 5\r\n\r\nhello");
                }
              } catch (Exception e) {
                heard.add(e.toString());
              }
            })
        .start();
  }

  private void reply(Socket client, String reply) throws IOException {
    heard.add(
        new BufferedReader(new InputStreamReader(client.getInputStream(), ISO_8859_1))
            .lines()
            .takeWhile(line -> !line.isEmpty())
            .collect(Collectors.joining("\n")));
    client.getOutputStream().write(("HTTP/1.1 " + reply).getBytes(ISO_8859_1));
  }

  private static SSLContext tls() throws Exception {
    KeyManagerFactory managers = KeyManagerFactory.getInstance("PKIX");
    managers.init(key(), KEY_PASSWORD.toCharArray());
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(managers.getKeyManagers(), null, null);
    return context;
  }

  private static KeyStore key() throws Exception {
    return KeyStore.getInstance(keys.resolve("key.p12").toFile(), KEY_PASSWORD.toCharArray());
  }
}
