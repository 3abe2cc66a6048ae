package aoc.internal.core.worker;

import aoc.internal.core.catalog.Setup;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * What a new worker is told. It goes to the worker's standard input: other users can read a command
 * line, and on Windows one loses the letters that the system's code page lacks.
 *
 * @param invitation how to join the parent's {@link Rendezvous}
 * @param excluded the classes to leave out
 */
record Orders(String invitation, Set<String> excluded, Setup setup) {
  /** Writes this, and closes the stream. */
  void send(OutputStream stream) throws IOException {
    try (DataOutputStream out = new DataOutputStream(stream)) {
      out.writeUTF(invitation);
      writeAll(out, excluded);
      writeAll(out, setup.toArguments());
    }
  }

  static Orders receive(InputStream stream) throws IOException {
    DataInputStream in = new DataInputStream(stream);
    return new Orders(in.readUTF(), Set.copyOf(readAll(in)), Setup.fromArguments(readAll(in)));
  }

  private static void writeAll(DataOutputStream out, Collection<String> texts) throws IOException {
    out.writeInt(texts.size());
    for (String text : texts) {
      out.writeUTF(text);
    }
  }

  private static List<String> readAll(DataInputStream in) throws IOException {
    List<String> texts = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      texts.add(in.readUTF());
    }
    return texts;
  }
}
