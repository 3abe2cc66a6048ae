package aoc.api;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/** Turns a file, however it was saved, into the one text that solvers and hashes see. */
final class CanonicalText {
  private CanonicalText() {}

  /** Decodes UTF-8, or UTF-16 with or without a byte-order mark, or else Windows-1252. */
  static String decode(byte[] bytes) {
    String text;
    try {
      text = charsetOf(bytes).newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException notUnicode) {
      text = new String(bytes, Charset.forName("windows-1252"));
    }
    if (text.indexOf('\0') >= 0) {
      throw new BadInputException("this is a binary file, not text");
    }
    return text;
  }

  /** No byte-order mark, LF line ends, no empty lines at the end, and one final newline. */
  static String normalise(String text) {
    String result = text.startsWith("\uFEFF") ? text.substring(1) : text;
    if (result.indexOf('\r') >= 0) {
      result = result.replace("\r\n", "\n").replace('\r', '\n');
    }
    int end = result.length();
    while (end > 0 && result.charAt(end - 1) == '\n') {
      end--;
    }
    if (end == 0) {
      return "";
    }
    return end < result.length() ? result.substring(0, end + 1) : result + "\n";
  }

  private static Charset charsetOf(byte[] bytes) {
    if (bytes.length < 2) {
      return UTF_8;
    }
    int first = bytes[0] & 0xff;
    int second = bytes[1] & 0xff;
    if ((first == 0xff && second == 0xfe) || (first != 0 && second == 0)) {
      return UTF_16LE;
    }
    return (first == 0xfe && second == 0xff) || (first == 0 && second != 0) ? UTF_16BE : UTF_8;
  }
}
