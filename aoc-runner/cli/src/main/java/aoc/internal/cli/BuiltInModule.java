package aoc.internal.cli;

import aoc.internal.cli.adopt.AdoptCommand;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.fuzz.FuzzCommand;
import aoc.internal.cli.fuzz.GenerateCommand;
import aoc.internal.cli.fuzz.ShrinkCommand;
import aoc.internal.cli.hint.HintCommand;
import aoc.internal.cli.run.BenchCommand;
import aoc.internal.cli.run.ListCommand;
import aoc.internal.cli.run.ReportCommand;
import aoc.internal.cli.run.RunCommand;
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
import aoc.internal.cli.store.KeyCommand;
import aoc.internal.cli.store.PackCommand;
import aoc.internal.cli.store.PluginCommand;
import aoc.internal.cli.store.ProfileCommand;
import aoc.internal.cli.store.UnpackCommand;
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
  BuiltInCommand start(StartCommand command);

  @Binds
  @IntoMap
  @StringKey("run")
  BuiltInCommand run(RunCommand command);

  @Binds
  @IntoMap
  @StringKey("verify")
  BuiltInCommand verify(VerifyCommand command);

  @Binds
  @IntoMap
  @StringKey("list")
  BuiltInCommand list(ListCommand command);

  @Binds
  @IntoMap
  @StringKey("bench")
  BuiltInCommand bench(BenchCommand command);

  @Binds
  @IntoMap
  @StringKey("fuzz")
  BuiltInCommand fuzz(FuzzCommand command);

  @Binds
  @IntoMap
  @StringKey("generate")
  BuiltInCommand generate(GenerateCommand command);

  @Binds
  @IntoMap
  @StringKey("shrink")
  BuiltInCommand shrink(ShrinkCommand command);

  @Binds
  @IntoMap
  @StringKey("report")
  BuiltInCommand report(ReportCommand command);

  @Binds
  @IntoMap
  @StringKey("new")
  BuiltInCommand create(NewCommand command);

  @Binds
  @IntoMap
  @StringKey("adopt")
  BuiltInCommand adopt(AdoptCommand command);

  @Binds
  @IntoMap
  @StringKey("input")
  BuiltInCommand input(InputCommand command);

  @Binds
  @IntoMap
  @StringKey("answer")
  BuiltInCommand answer(AnswerCommand command);

  @Binds
  @IntoMap
  @StringKey("example")
  BuiltInCommand example(ExampleCommand command);

  @Binds
  @IntoMap
  @StringKey("pack")
  BuiltInCommand pack(PackCommand command);

  @Binds
  @IntoMap
  @StringKey("unpack")
  BuiltInCommand unpack(UnpackCommand command);

  @Binds
  @IntoMap
  @StringKey("key")
  BuiltInCommand key(KeyCommand command);

  @Binds
  @IntoMap
  @StringKey("profile")
  BuiltInCommand profile(ProfileCommand command);

  @Binds
  @IntoMap
  @StringKey("plugin")
  BuiltInCommand plugin(PluginCommand command);

  @Binds
  @IntoMap
  @StringKey("login")
  BuiltInCommand login(LoginCommand command);

  @Binds
  @IntoMap
  @StringKey("read")
  BuiltInCommand read(ReadCommand command);

  @Binds
  @IntoMap
  @StringKey("hint")
  BuiltInCommand hint(HintCommand command);

  @Binds
  @IntoMap
  @StringKey("submit")
  BuiltInCommand submit(SubmitCommand command);

  @Binds
  @IntoMap
  @StringKey("leaderboard")
  BuiltInCommand leaderboard(LeaderboardCommand command);

  @Binds
  @IntoMap
  @StringKey("doctor")
  BuiltInCommand doctor(DoctorCommand command);

  @Binds
  @IntoMap
  @StringKey("completion")
  BuiltInCommand completion(CompletionCommand command);
}
