package aoc.internal.day17;

import aoc.day17.api.CubeEngine;
import aoc.day17.testkit.CubeEngineContract;
import aoc.internal.day17.alldims.AllDimsEngine;
import aoc.internal.day17.bitboards.BitboardsEngine;
import aoc.internal.day17.cubes.AxisReflectionEngine;
import aoc.internal.day17.cubes.DenseEngine;
import aoc.internal.day17.cubes.PermutationEngine;
import aoc.internal.day17.cubes.PythonDictEngine;
import aoc.internal.day17.cubes.PythonNaiveEngine;
import aoc.internal.day17.packed.PackedEngine;
import aoc.internal.day17.slices.CosetStacksEngine;
import aoc.internal.day17.slices.FlowEngine;
import aoc.internal.day17.slices.StackCacheEngine;
import org.junit.jupiter.api.Nested;

class ContractTest {
  @Nested
  class PythonDict extends CubeEngineContract {
    @Override
    protected CubeEngine engine() {
      return new PythonDictEngine();
    }
  }

  @Nested
  class PythonNaive extends CubeEngineContract {
    @Override
    protected CubeEngine engine() {
      return new PythonNaiveEngine();
    }
  }

  @Nested
  class Dense extends CubeEngineContract {
    @Override
    protected CubeEngine engine() {
      return new DenseEngine();
    }
  }

  @Nested
  class AxisReflection extends CubeEngineContract {
    @Override
    protected CubeEngine engine() {
      return new AxisReflectionEngine();
    }
  }

  @Nested
  class Permutation extends CubeEngineContract {
    @Override
    protected CubeEngine engine() {
      return new PermutationEngine();
    }
  }

  @Nested
  class Flow extends CubeEngineContract {
    @Override
    protected CubeEngine engine() {
      return new FlowEngine();
    }
  }

  @Nested
  class CosetStacks extends CubeEngineContract {
    @Override
    protected CubeEngine engine() {
      return new CosetStacksEngine();
    }
  }

  @Nested
  class StackCache extends CubeEngineContract {
    @Override
    protected CubeEngine engine() {
      return new StackCacheEngine();
    }
  }

  @Nested
  class Packed extends CubeEngineContract {
    @Override
    protected CubeEngine engine() {
      return new PackedEngine();
    }
  }

  @Nested
  class Bitboards extends CubeEngineContract {
    @Override
    protected CubeEngine engine() {
      return new BitboardsEngine();
    }
  }

  @Nested
  class AllDims extends CubeEngineContract {
    @Override
    protected CubeEngine engine() {
      return new AllDimsEngine();
    }
  }

  @Nested
  class Auto extends CubeEngineContract {
    @Override
    protected CubeEngine engine() {
      return new AutoEngine();
    }
  }
}
