package aoc.year2019;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.Input;
import org.junit.jupiter.api.Test;

class IntcodeTest {
  @Test
  void aCopyGoesOnByItself() {
    // Adds two inputs.
    Intcode first = Intcode.load(Input.of("3,20,3,21,1,20,21,22,4,22,99")).send(40);
    assertThat(first.run()).isEqualTo(Intcode.State.WAITING);
    Intcode second = first.copy();
    assertThat(first.send(2).read()).isEqualTo(42);
    assertThat(second.send(-50).read()).isEqualTo(-10);
  }

  @Test
  void faultsNameTheirAddress() {
    assertThatThrownBy(() -> Intcode.load(Input.of("104,1,42")).run())
        .hasMessageContaining("address 2 has an unknown opcode");
    assertThatThrownBy(() -> Intcode.load(Input.of("4,-3")).run())
        .hasMessageContaining("address 0 has the negative address -3");
    assertThatThrownBy(() -> Intcode.load(Input.of("11101,1,1,0")).run())
        .hasMessageContaining("parameter mode");
  }

  @Test
  void anEndlessLoopIsStopped() {
    Intcode computer = Intcode.load(Input.of("1105,1,0"));
    assertThat(computer.run(100)).isEqualTo(Intcode.State.BUSY);
    assertThatThrownBy(computer::run).hasMessageContaining("runs too long");
  }
}
