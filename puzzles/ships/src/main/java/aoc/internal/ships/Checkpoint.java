package aoc.internal.ships;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.BadInputException;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * All that a search needs to go on. As a file, it is one line with the format's version and then
 * gzip, whose checksum keeps a damaged file from passing for a smaller search.
 *
 * @param options see {@link SpaceOptions}
 * @param ledgers by engine
 */
record Checkpoint(Map<String, String> options, Map<String, Ledger> ledgers) {
  private static final String TITLE = "aoc ships checkpoint, format ";

  /** Raise it also when a bundled engine changes its state, or the order in which it searches. */
  private static final String VERSION = "1\n";

  byte[] encode() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.writeBytes((TITLE + VERSION).getBytes(US_ASCII));
    try (var out = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(bytes)))) {
      out.writeInt(options.size());
      for (Map.Entry<String, String> option : options.entrySet()) {
        out.writeUTF(option.getKey());
        byte[] value = option.getValue().getBytes(UTF_8);
        out.writeInt(value.length);
        out.write(value);
      }
      out.writeInt(ledgers.size());
      for (Map.Entry<String, Ledger> ledger : ledgers.entrySet()) {
        out.writeUTF(ledger.getKey());
        ledger.getValue().write(out);
      }
    }
    return bytes.toByteArray();
  }

  static Checkpoint decode(InputStream file) throws IOException {
    if (!TITLE.equals(new String(file.readNBytes(TITLE.length()), US_ASCII))) {
      throw new BadInputException("this is not a checkpoint of aoc ships");
    }
    if (!VERSION.equals(new String(file.readNBytes(VERSION.length()), US_ASCII))) {
      throw new BadInputException(
          "this checkpoint is not in format " + VERSION.strip() + ", the one this version reads");
    }
    try (InputStream unpacked = new GZIPInputStream(file)) {
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(unpacked.readAllBytes()));
      Checkpoint checkpoint = new Checkpoint(new LinkedHashMap<>(), new LinkedHashMap<>());
      for (int left = in.readInt(); left > 0; left--) {
        checkpoint.options.put(in.readUTF(), new String(in.readNBytes(in.readInt()), UTF_8));
      }
      for (int left = in.readInt(); left > 0; left--) {
        checkpoint.ledgers.put(in.readUTF(), Ledger.read(in));
      }
      return checkpoint;
    } catch (IOException e) {
      throw new BadInputException("this checkpoint is damaged or cut short");
    }
  }
}
