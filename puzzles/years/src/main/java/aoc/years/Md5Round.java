package aoc.years;

/**
 * The four rounds of MD5, as loops over the lanes of {@link Md5Lanes}. They differ only in how they
 * combine three words of the state.
 *
 * <p>Their shape is what the JIT needs to vectorise them, and a loop that it does not is ten times
 * slower, so measure any change on the oldest and the newest JDK. Two steps to a loop halve the
 * loads and stores; with four, JDK 17 gives up on three of the rounds. Being four overrides of one
 * method, the loops are also never inlined, so each is compiled once.
 */
enum Md5Round {
  FIRST {
    @Override
    void twoSteps(int[] as, int[] bs, int[] cs, int[] ds, Step one, Step two, int lanes) {
      if (lanes == 0) {
        return;
      }
      for (int i = 0; i < lanes; i++) {
        int a = as[i];
        int b = bs[i];
        int c = cs[i];
        int d = ds[i];
        a =
            b
                + Integer.rotateLeft(
                    a + one.words[i] + one.constant + (d ^ (b & (c ^ d))), one.rotation);
        d =
            a
                + Integer.rotateLeft(
                    d + two.words[i] + two.constant + (c ^ (a & (b ^ c))), two.rotation);
        as[i] = a;
        ds[i] = d;
      }
    }
  },
  SECOND {
    @Override
    void twoSteps(int[] as, int[] bs, int[] cs, int[] ds, Step one, Step two, int lanes) {
      if (lanes == 0) {
        return;
      }
      for (int i = 0; i < lanes; i++) {
        int a = as[i];
        int b = bs[i];
        int c = cs[i];
        int d = ds[i];
        a =
            b
                + Integer.rotateLeft(
                    a + one.words[i] + one.constant + (c ^ (d & (b ^ c))), one.rotation);
        d =
            a
                + Integer.rotateLeft(
                    d + two.words[i] + two.constant + (b ^ (c & (a ^ b))), two.rotation);
        as[i] = a;
        ds[i] = d;
      }
    }
  },
  THIRD {
    @Override
    void twoSteps(int[] as, int[] bs, int[] cs, int[] ds, Step one, Step two, int lanes) {
      if (lanes == 0) {
        return;
      }
      for (int i = 0; i < lanes; i++) {
        int a = as[i];
        int b = bs[i];
        int c = cs[i];
        int d = ds[i];
        a = b + Integer.rotateLeft(a + one.words[i] + one.constant + (b ^ c ^ d), one.rotation);
        d = a + Integer.rotateLeft(d + two.words[i] + two.constant + (a ^ b ^ c), two.rotation);
        as[i] = a;
        ds[i] = d;
      }
    }
  },
  FOURTH {
    @Override
    void twoSteps(int[] as, int[] bs, int[] cs, int[] ds, Step one, Step two, int lanes) {
      if (lanes == 0) {
        return;
      }
      for (int i = 0; i < lanes; i++) {
        int a = as[i];
        int b = bs[i];
        int c = cs[i];
        int d = ds[i];
        a = b + Integer.rotateLeft(a + one.words[i] + one.constant + (c ^ (b | ~d)), one.rotation);
        d = a + Integer.rotateLeft(d + two.words[i] + two.constant + (b ^ (a | ~c)), two.rotation);
        as[i] = a;
        ds[i] = d;
      }
    }
  };

  private static final int WARM_UP_CALLS = 110_000;

  /*
   * The JIT compiles a method that is called seldom but loops long twice over: once to take over the
   * running loop, and once for later calls. Many empty calls make it go straight to the second, which
   * halves the time of a first search. The few full calls show it that the loops are worth
   * vectorising, and the early return keeps the empty ones out of that count.
   */
  static {
    int[] words = new int[Md5Lanes.PADDED_LANES];
    Step step = new Step(words, 1, 1);
    Md5Round[] rounds = values();
    for (int call = 0; call < WARM_UP_CALLS; call++) {
      for (Md5Round round : rounds) {
        round.twoSteps(words, words, words, words, step, step, call % 1000 == 0 ? words.length : 0);
      }
    }
  }

  /** What a step adds, as a part for each lane and a part for all, and how far it rotates. */
  record Step(int[] words, int constant, int rotation) {}

  /** Makes one step that changes a, and one that changes d, in each of so many lanes. */
  abstract void twoSteps(int[] as, int[] bs, int[] cs, int[] ds, Step one, Step two, int lanes);
}
