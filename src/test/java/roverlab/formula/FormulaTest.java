package roverlab.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTest {
  private static final List<String> NAMES = List.of("front", "side", "e", "距離");
  private static final double[] VALUES = {0.5, -2, 3, 7};

  private static double value(String text) {
    return Formula.parse(text, NAMES).on(VALUES).getAsDouble();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      1 + 2*3 - 8/4/2                  | 6
      10 - 3 - 2                       | 5
      -side * -front + +1              | 0
      1e2 + .5 + 2. + 1E-1*e           | 102.8
      (front < 1) + (side >= -2) + (e != 3) + (e == 3) + (e <= 2) + (e > 2) | 4
      1 or 0 and 0                     | 1
      not 1 > 2 and side               | 1
      not(0) + 1                       | 0
      abs(side) + min(e, 9, front) + max(side, e) + sqrt(16) + exp(0) | 10.5
      if(side < 0, 1, 1/0) + if(0, sqrt(-1), 2) | 3
      0 and sqrt(-1)                   | 0
      if(sqrt(-1), 1, 2)               | NaN
      not 0/0                          | NaN
      ２　×（ｆｒｏｎｔ − １）÷ 4 + (距離 ≧ 7) | 0.75
      """)
  void computes(String text, double expected) {
    assertThat(value(text)).isCloseTo(expected, within(1e-12));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      1 + frnot;     at character 5: “frnot” is not a known name
      Side;          the nearest is side
      2*sqr(4);      at character 3: “sqr” is not a function
      2*(1 + (3);    at character 3: this bracket is never closed
      1);            at character 2: this bracket was never opened
      1 +;           at character 4: the formula ends
      1 + * 2;       at character 5: a number or name should be here, not “*”
      2 front;       at character 3: a sign such as * or + is missing
      0,5*e;         write decimals with a point
      e^2;           there are no powers
      e = 1;         write == here
      e && 1;        write and here
      e OR 1;        write or here
      !e;            at character 1: write not here
      NOT(e);        at character 1: write not here
      5*not(e);      at character 3: “not” needs brackets
      0 < e < 1;     at character 7: comparisons cannot be chained
      min(1);        min takes two or more
      abs(1, 2);     abs takes one
      if(1, 2);      if takes three
      abs 1;         abs needs its values in brackets
      1e999;         too large
      e % 2;         “%” has no meaning
      """)
  void aMistakeIsRefusedWithItsPlace(String text, String message) {
    assertThatThrownBy(() -> value(text))
        .isInstanceOfSatisfying(
            Mistake.class, mistake -> assertThat(mistake.text().toString()).contains(message));
  }

  @Test
  void lengthAndNestingAreLimited() {
    assertThat(value("1" + "+1".repeat(1999))).isEqualTo(2000);
    assertThatThrownBy(() -> value("1" + "+1".repeat(2000)))
        .hasMessageContaining("at most 4000 characters");
    assertThat(value("(".repeat(40) + "1" + ")".repeat(40))).isEqualTo(1);
    for (String opening : List.of("(", "-", "+", "not ", "abs(")) {
      assertThatThrownBy(() -> value(opening.repeat(900) + "1"))
          .hasMessageContaining("at most 40 deep");
    }
  }

  @Test
  void anyTextGivesAValueOrAMistakeWithinIt() {
    String[] pieces =
        "front|side|e|1|0.5|.|1e|9e999|(|)|,|+|-|*|/|<|<=|==|!|=| and | or |not |if(|min(|abs(|exp| |\n|\0|😀|\ud83d|（|é|_"
            .split("\\|", -1);
    Random random = new Random(1);
    int read = 0;
    for (int trial = 0; trial < 100_000; trial++) {
      String text =
          random
              .ints(random.nextInt(10), 0, pieces.length)
              .mapToObj(i -> pieces[i])
              .collect(Collectors.joining());
      try {
        value(text);
        read++;
      } catch (Mistake mistake) {
        assertThat(mistake.start()).as(text).isBetween(0, mistake.end());
        assertThat(mistake.end()).as(text).isLessThanOrEqualTo(text.length());
      }
    }
    assertThat(read).isGreaterThan(1000);
  }

  /** Text with only the brackets that precedence needs, and what Java makes of the same tree. */
  private record Sample(String text, int tightness, double value) {
    String within(int least) {
      return tightness >= least ? text : "(" + text + ")";
    }
  }

  private static Sample sample(Random random, int depth) {
    if (depth == 0) {
      int name = random.nextInt(VALUES.length);
      double number = random.nextDouble(10);
      return random.nextBoolean()
          ? new Sample(NAMES.get(name), 9, VALUES[name])
          : new Sample("" + number, 9, number);
    }
    Sample a = sample(random, random.nextInt(depth));
    Sample b = sample(random, depth - 1);
    return switch (random.nextInt(9)) {
      case 0 -> new Sample(a.within(4) + "+" + b.within(5), 4, a.value + b.value);
      case 1 -> new Sample(a.within(4) + "-" + b.within(5), 4, a.value - b.value);
      case 2 -> new Sample(a.within(5) + "*" + b.within(6), 5, a.value * b.value);
      case 3 -> new Sample(a.within(5) + "/" + b.within(6), 5, a.value / b.value);
      case 4 -> new Sample("-" + b.within(6), 6, -b.value);
      case 5 -> new Sample(a.within(4) + ">" + b.within(4), 3, a.value > b.value ? 1 : 0);
      case 6 -> new Sample("min(" + a.text + "," + b.text + ")", 9, Math.min(a.value, b.value));
      case 7 -> new Sample("exp(" + b.text + ")", 9, StrictMath.exp(b.value));
      default -> new Sample("sqrt(abs(" + b.text + "))", 9, Math.sqrt(Math.abs(b.value)));
    };
  }

  @Test
  void givesTheSameBitsAsJava() {
    Random random = new Random(2);
    for (int trial = 0; trial < 10_000; trial++) {
      Sample sample = sample(random, 1 + trial % 7);
      assertThat(Double.doubleToLongBits(value(sample.text)))
          .as(sample.text)
          .isEqualTo(Double.doubleToLongBits(sample.value));
    }
  }
}
