package aoc.internal.core.pack;

import static java.nio.charset.StandardCharsets.US_ASCII;

import aoc.api.BadInputException;
import com.exceptionfactory.jagged.RecipientStanzaReader;
import com.exceptionfactory.jagged.RecipientStanzaWriter;
import com.exceptionfactory.jagged.framework.stream.StandardDecryptingChannelFactory;
import com.exceptionfactory.jagged.framework.stream.StandardEncryptingChannelFactory;
import com.exceptionfactory.jagged.x25519.X25519KeyFactory;
import com.exceptionfactory.jagged.x25519.X25519KeyPairGenerator;
import com.exceptionfactory.jagged.x25519.X25519RecipientStanzaReaderFactory;
import com.exceptionfactory.jagged.x25519.X25519RecipientStanzaWriterFactory;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.spec.SecretKeySpec;

/** The secret that locks and opens packs: what age calls an identity. It prints as no secret. */
public final class Key {
  private static final Pattern FORM = Pattern.compile("AGE-SECRET-KEY-1[0-9A-Z]+");

  private final String secret;
  private final String origin;
  private final RecipientStanzaReader opener;

  private Key(String secret, String origin) throws GeneralSecurityException {
    this.secret = secret;
    this.origin = origin;
    this.opener = X25519RecipientStanzaReaderFactory.newRecipientStanzaReader(secret);
  }

  /** The text of a new key. */
  static String invent() {
    try {
      return new X25519KeyPairGenerator().generateKeyPair().getPrivate().toString();
    } catch (GeneralSecurityException e) {
      throw new AssertionError("every JDK has X25519", e);
    }
  }

  /**
   * The key in a text, which may also hold quotes, or the comments that age-keygen writes.
   *
   * @param origin where the text is from, for messages, which never quote it
   */
  public static Key in(String text, String origin) {
    Matcher found = FORM.matcher(text);
    if (!found.find()) {
      throw new BadInputException(
          origin + " holds no key: a key starts with AGE-SECRET-KEY-1, as 'aoc key' prints it");
    }
    try {
      return new Key(found.group(), origin);
    } catch (GeneralSecurityException | IllegalArgumentException e) {
      throw new BadInputException(
          "the key in " + origin + " is cut short or mistyped; copy it again from 'aoc key'");
    }
  }

  public String secret() {
    return secret;
  }

  byte[] encrypt(byte[] plain) throws IOException {
    ByteArrayOutputStream sealed = new ByteArrayOutputStream();
    try (OutputStream out =
        Channels.newOutputStream(
            new StandardEncryptingChannelFactory()
                .newEncryptingChannel(Channels.newChannel(sealed), List.of(locker())))) {
      out.write(plain);
    } catch (GeneralSecurityException e) {
      throw new AssertionError("every JDK has age's ciphers", e);
    }
    return sealed.toByteArray();
  }

  /** Throws unless the bytes are whole, unaltered and made with this key. */
  byte[] decrypt(byte[] sealed) throws GeneralSecurityException, IOException {
    try (InputStream in =
        Channels.newInputStream(
            new StandardDecryptingChannelFactory()
                .newDecryptingChannel(
                    Channels.newChannel(new ByteArrayInputStream(sealed)), List.of(opener)))) {
      return in.readAllBytes();
    }
  }

  private RecipientStanzaWriter locker() throws GeneralSecurityException {
    SecretKeySpec identity = new SecretKeySpec(secret.getBytes(US_ASCII), "X25519");
    return X25519RecipientStanzaWriterFactory.newRecipientStanzaWriter(
        new X25519KeyFactory().translateKey(identity).toString());
  }

  @Override
  public String toString() {
    return "the key in " + origin;
  }
}
