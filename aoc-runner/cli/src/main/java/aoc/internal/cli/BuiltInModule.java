package aoc.internal.cli;

import aoc.internal.cli.adopt.AdoptCommand;
import aoc.internal.cli.run.BenchCommand;
import aoc.internal.cli.run.ListCommand;
import aoc.internal.cli.run.ReportCommand;
import aoc.internal.cli.run.RunCommand;
import aoc.internal.cli.run.ShrinkCommand;
import aoc.internal.cli.run.VerifyCommand;
import aoc.internal.cli.scaffold.NewCommand;
import aoc.internal.cli.site.LeaderboardCommand;
import aoc.internal.cli.site.LoginCommand;
import aoc.internal.cli.site.ReadCommand;
import aoc.internal.cli.site.SubmitCommand;
import aoc.internal.cli.start.StartCommand;
import aoc.internal.cli.store.AnswerCommand;
import aoc.internal.cli.store.CompletionCommand;
import aoc.internal.cli.store.DoctorCommand;
import aoc.internal.cli.store.ExampleCommand;
import aoc.internal.cli.store.InputCommand;
import aoc.internal.cli.store.PluginCommand;
import aoc.internal.cli.store.ProfileCommand;
import dagger.Binds;
import dagger.Module;
import dagger.multibindings.IntoMap;
import dagger.multibindings.StringKey;

/** The built-in commands, by name, in the order of the help page. */
@Module
interface BuiltInModule {
  @Binds
  @IntoMap
  @StringKey("start")
  Object start(StartCommand command);

  @Binds
  @IntoMap
  @StringKey("run")
  Object run(RunCommand command);

  @Binds
  @IntoMap
  @StringKey("verify")
  Object verify(VerifyCommand command);

  @Binds
  @IntoMap
  @StringKey("list")
  Object list(ListCommand command);

  @Binds
  @IntoMap
  @StringKey("bench")
  Object bench(BenchCommand command);

  @Binds
  @IntoMap
  @StringKey("shrink")
  Object shrink(ShrinkCommand command);

  @Binds
  @IntoMap
  @StringKey("report")
  Object report(ReportCommand command);

  @Binds
  @IntoMap
  @StringKey("new")
  Object create(NewCommand command);

  @Binds
  @IntoMap
  @StringKey("adopt")
  Object adopt(AdoptCommand command);

  @Binds
  @IntoMap
  @StringKey("input")
  Object input(InputCommand command);

  @Binds
  @IntoMap
  @StringKey("answer")
  Object answer(AnswerCommand command);

  @Binds
  @IntoMap
  @StringKey("example")
  Object example(ExampleCommand command);

  @Binds
  @IntoMap
  @StringKey("profile")
  Object profile(ProfileCommand command);

  @Binds
  @IntoMap
  @StringKey("plugin")
  Object plugin(PluginCommand command);

  @Binds
  @IntoMap
  @StringKey("login")
  Object login(LoginCommand command);

  @Binds
  @IntoMap
  @StringKey("read")
  Object read(ReadCommand command);

  @Binds
  @IntoMap
  @StringKey("submit")
  Object submit(SubmitCommand command);

  @Binds
  @IntoMap
  @StringKey("leaderboard")
  Object leaderboard(LeaderboardCommand command);

  @Binds
  @IntoMap
  @StringKey("doctor")
  Object doctor(DoctorCommand command);

  @Binds
  @IntoMap
  @StringKey("completion")
  Object completion(CompletionCommand command);
}
