package aoc.internal.core.pack;

import aoc.api.BadInputException;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.importing.Holdings;
import aoc.internal.kit.OutputKind;
import aoc.internal.kit.UserFiles;
import aoc.internal.store.Profile;
import aoc.internal.store.Store;
import aoc.internal.store.StoreException;
import com.exceptionfactory.jagged.UnsupportedRecipientStanzaException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;

/** An opened pack: a store in memory, which changes its file only when it is saved. */
public final class Pack {
  public static final OutputKind FILE = new OutputKind("a pack", "age-encryption\\.org/v1\\n");

  private static final int MOST_MEBIBYTES = 64;
  private static final int MOST_BYTES = MOST_MEBIBYTES << 20;

  private final Path file;
  private final SortedMap<String, byte[]> files;
  private final byte[] asOpened;
  private final Store store;

  private Pack(Path file, SortedMap<String, byte[]> files) throws IOException {
    this.file = file;
    this.files = files;
    this.asOpened = Tar.of(files);
    this.store = Store.inMemory(file, files);
  }

  /** A pack with nothing in it, for a file that is yet to be written. */
  public static Pack empty(Path file) throws IOException {
    return new Pack(file, new TreeMap<>());
  }

  /** Reads and checks the whole file, so that nothing is taken from one that fails at its end. */
  public static Pack open(Path file, Keyring keys) {
    byte[] sealed = read(file);
    byte[] archive = decrypt(file, sealed, keys.require());
    try {
      Pack pack = new Pack(file, Tar.files(archive));
      if (!pack.files.containsKey("format")) {
        throw new BadInputException("it holds no store");
      }
      Holdings.of(pack.store, pack.profile(), Scope.ALL);
      return pack;
    } catch (BadInputException e) {
      throw new BadInputException(file + " is not a pack: " + e.getMessage());
    } catch (IOException e) {
      throw new BadInputException(file + " is not a pack: it holds no whole tar archive");
    } catch (StoreException e) {
      // The rest of the message may quote an answer, and may be bound for a public log.
      throw new BadInputException(("" + e.getMessage()).replaceFirst("(?s)(is damaged): .*", "$1"));
    }
  }

  public Store store() {
    return store;
  }

  /** The pack's one profile, whichever it was made from. */
  public Profile profile() {
    return store.profile(Store.DEFAULT_PROFILE);
  }

  /** Encrypting the same content gives other bytes each time, so only this can tell. */
  public boolean isChanged() throws IOException {
    return !Arrays.equals(asOpened, Tar.of(files));
  }

  public void save(Key key) throws IOException {
    byte[] sealed = key.encrypt(Tar.of(files));
    if (sealed.length > MOST_BYTES) {
      throw new BadInputException(
          "the pack would exceed the limit of "
              + MOST_MEBIBYTES
              + " MiB: pack each year by itself");
    }
    FILE.write(file, sealed);
  }

  private static byte[] read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] sealed = in.readNBytes(MOST_BYTES + 1);
      if (!FILE.opens(sealed)) {
        throw new BadInputException(
            file + " is not a pack as 'aoc pack' writes it: it does not start as age's files do");
      }
      if (sealed.length > MOST_BYTES) {
        throw new BadInputException(
            file + " is larger than a pack may be: " + MOST_MEBIBYTES + " MiB");
      }
      return sealed;
    } catch (IOException e) {
      throw new BadInputException("cannot read " + file + ": " + UserFiles.reason(e));
    }
  }

  private static byte[] decrypt(Path file, byte[] sealed, Key key) {
    try {
      return key.decrypt(sealed);
    } catch (UnsupportedRecipientStanzaException e) {
      throw new BadInputException(
          key + " does not open " + file + ": it was packed with another key, or altered since");
    } catch (GeneralSecurityException | IOException | RuntimeException e) {
      throw new BadInputException(file + " is damaged: it was cut short or altered");
    }
  }
}
