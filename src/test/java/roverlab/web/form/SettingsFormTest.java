package roverlab.web.form;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roverlab.core.Refusal;
import roverlab.settings.Json;
import roverlab.settings.Kind;
import roverlab.settings.OneOf;
import roverlab.settings.Setting;

public class SettingsFormTest {
  @OneOf({Wheels.class, Legs.class})
  public interface Gait {}

  @Kind(type = "wheels", title = "Wheels", about = "Rolls.")
  public record Wheels(@Setting(label = "Speed", help = "h", initial = "0.2", max = 1) double speed)
      implements Gait {}

  @Kind(type = "legs", title = "Legs", about = "Walks.")
  public record Legs(@Setting(label = "Speed", help = "h", initial = "0.05") double speed)
      implements Gait {}

  public record Lamp(@Setting(label = "Pin", help = "h", initial = "4", advanced = true) int pin) {}

  public record Rover(
      @Setting(label = "Gait", help = "h") Gait gait,
      @Setting(label = "Loud", help = "h", initial = "true") boolean loud,
      @Setting(label = "Stops", help = "h", initial = "[1]") List<Double> stops,
      @Setting(label = "Lamps", help = "h", initial = "[{}]") List<Lamp> lamps,
      @Setting(label = "Spare", help = "h") @Nullable Lamp spare) {}

  private static SettingsForm<Rover> posted(String... pairs) {
    Map<String, List<String>> parameters = new HashMap<>();
    parameters.put("gait.type", List.of("wheels"));
    parameters.put("gait:shown", List.of("wheels"));
    for (String pair : pairs) {
      String[] parts = pair.split("=", 2);
      parameters.put(parts[0], List.of(parts[1]));
    }
    return SettingsForm.posted(Rover.class, "/", parameters);
  }

  @Test
  void aBlankFormShowsTheDefaultsOfTheFirstMemberOffered() {
    var form = SettingsForm.showing(Rover.class, "/", Json.MAPPER.createObjectNode());
    assertThat(form.control("gait").children().getFirst().text()).isEqualTo("0.2");
    form.offering(Gait.class, List.of(Legs.class));
    assertThat(form.control("gait").children().getFirst().text()).isEqualTo("0.05");
    assertThat(form.control("spare").children()).isEmpty();
  }

  @Test
  void postedValuesBecomeTheRecord() {
    Rover rover =
        posted("gait.speed=０.５", "loud=false", "stops=2, 3.5、4", "spare:shown=on", "spare.pin=7")
            .read();
    assertThat(rover)
        .isEqualTo(
            new Rover(
                new Wheels(0.5), false, List.of(2.0, 3.5, 4.0), List.of(new Lamp(4)), new Lamp(7)));
  }

  @Test
  void aDecimalCommaInAListIsRefusedRatherThanSplit() {
    assertThat(catchThrowableOfType(Refusal.class, posted("stops=0,5")::read))
        .hasMessageContaining("with a point");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1,5; 2,5       | 1,5/2,5
          1,5, 2,5       | 1,5/2,5
          １，５　２，５ | 1,5/2,5
          1,000.5 2      | 1,000.5/2
          0,05,0,1       | 0,05,0,1
          0.05,0.1,0.2   | 0.05/0.1/0.2
          1,2,3          | 1/2/3
          1 ,2、3; -4,   | 1/2/3/-4
          """)
  void aListIsSplitOnlyWhereNoNumberCouldGoOn(String typed, String items) {
    assertThat(TypedList.split(typed)).containsExactly(items.split("/", -1));
  }

  @Test
  void anotherTypeStartsFromItsOwnDefaults() {
    assertThat(posted("gait.type=legs", "gait.speed=0.2").read().gait()).isEqualTo(new Legs(0.05));
  }

  @Test
  void itemsAreAddedAndRemoved() {
    String[] two = {
      "lamps:shown=on",
      "lamps[0]:shown=on",
      "lamps[0].pin=1",
      "lamps[1]:shown=on",
      "lamps[1].pin=2",
      ""
    };
    two[5] = ":add=lamps";
    assertThat(posted(two).read().lamps()).extracting(Lamp::pin).containsExactly(1, 2, 4);
    two[5] = ":remove=lamps[0]";
    assertThat(posted(two).read().lamps()).extracting(Lamp::pin).containsExactly(2);
  }

  @Test
  void aRefusedValueIsKeptWithTheCauseBesideIt() {
    var form = posted("lamps:shown=on", "lamps[0]:shown=on", "lamps[0].pin=four");
    form.refused(catchThrowableOfType(Refusal.class, form::read));
    Control pin = form.control("lamps").children().getFirst().children().getFirst();
    assertThat(pin.text()).isEqualTo("four");
    assertThat(pin.mistakes().getFirst().problem()).asString().contains("whole number");
    assertThat(pin.needsShowing()).isTrue();
    assertThat(form.control("lamps").mistakes()).isEmpty();
  }
}
