package aoc.internal.ships;

import aoc.api.Command;
import aoc.api.Context;
import aoc.internal.kit.CommandGroup;
import com.google.auto.service.AutoService;
import java.util.List;

/** Provides {@code aoc ships}. */
@AutoService(Command.class)
public final class ShipsCommand extends CommandGroup {
  /** For ServiceLoader. */
  public ShipsCommand() {
    super("ships", "Search for spaceships in Life and its relatives, and identify patterns.");
  }

  @Override
  protected List<String> engineNames(Context context) {
    return Engines.names(context);
  }

  @Override
  protected List<?> subcommands(List<String> args, Context context) {
    return List.of(new SearchCommand(context), new IdentifyCommand(context));
  }
}
