package aoc.internal.ships;

import aoc.ships.api.Shape;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What one engine has found and has left to do, over all the runs of a search. */
final class Ledger {
  final List<Shape> ships = new ArrayList<>();
  final List<Shape> byProducts = new ArrayList<>();
  Shape longestPartial = Shape.EMPTY;
  int longestRows;
  long nodes;
  double millis;
  boolean exhausted;

  /** The engine's own state; empty until it first saves. */
  byte[] state = new byte[0];

  void write(DataOutputStream out) throws IOException {
    writeShapes(out, ships);
    writeShapes(out, byProducts);
    writeShapes(out, List.of(longestPartial));
    out.writeInt(longestRows);
    out.writeLong(nodes);
    out.writeDouble(millis);
    out.writeBoolean(exhausted);
    out.writeInt(state.length);
    out.write(state);
  }

  static Ledger read(DataInputStream in) throws IOException {
    Ledger ledger = new Ledger();
    ledger.ships.addAll(readShapes(in));
    ledger.byProducts.addAll(readShapes(in));
    ledger.longestPartial = readShapes(in).get(0);
    ledger.longestRows = in.readInt();
    ledger.nodes = in.readLong();
    ledger.millis = in.readDouble();
    ledger.exhausted = in.readBoolean();
    ledger.state = in.readNBytes(in.readInt());
    return ledger;
  }

  private static void writeShapes(DataOutputStream out, List<Shape> shapes) throws IOException {
    out.writeInt(shapes.size());
    for (Shape shape : shapes) {
      out.writeInt(shape.population());
      for (int i = 0; i < shape.population(); i++) {
        out.writeInt(shape.x(i));
        out.writeInt(shape.y(i));
      }
    }
  }

  private static List<Shape> readShapes(DataInputStream in) throws IOException {
    List<Shape> shapes = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      Shape.Builder shape = new Shape.Builder();
      for (int cells = in.readInt(); cells > 0; cells--) {
        shape.add(in.readInt(), in.readInt());
      }
      shapes.add(shape.build());
    }
    return shapes;
  }
}
