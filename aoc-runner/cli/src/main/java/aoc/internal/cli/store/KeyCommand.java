package aoc.internal.cli.store;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.core.pack.Key;
import aoc.internal.core.pack.Keyring;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.TextFile;
import aoc.internal.kit.UserFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import javax.inject.Provider;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Unmatched;

/** {@code aoc key}. A key is never an argument, where the shell's history would keep it. */
@Command(description = "Print the key of your packs, or store it on a second computer.")
public final class KeyCommand implements BuiltInCommand, Callable<ExitStatus> {
  @Option(names = "--set", description = "Store a key, from a hidden prompt or standard input.")
  boolean set;

  /** Caught here, because picocli's complaint would print a key given by mistake. */
  @Unmatched List<String> stray = new ArrayList<>();

  private final StoreAccess access;
  private final Provider<Keyring> keyring;

  @Inject
  KeyCommand(StoreAccess access, Provider<Keyring> keyring) {
    this.access = access;
    this.keyring = keyring;
  }

  @Override
  public ExitStatus call() {
    if (!stray.isEmpty()) {
      throw new BadInputException(
          "'aoc key' takes only --set, which reads the key from a prompt or standard input");
    }
    if (set) {
      keyring.get().keep(Key.in(given(), "what you gave"));
      return access.done("Stored the key.");
    }
    String secret =
        keyring
            .get()
            .find()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "there is no key yet; the first 'aoc pack FILE' makes it"))
            .secret();
    return access.show(
        Report.text(out -> out.println(secret)).json(() -> Json.object().put("key", secret)));
  }

  private String given() {
    return access.terminal.typed()
        ? access.terminal.askSecret("Paste what 'aoc key' printed (it stays hidden): ")
        : TextFile.decode(UserFiles.bytes("-", access.terminal.in())).text();
  }
}
