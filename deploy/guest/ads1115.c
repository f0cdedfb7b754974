// SPDX-License-Identifier: GPL-2.0
// I2C bus 1 with an ADS1115 at 0x48. The kernel's i2c-stub speaks only SMBus, which Pi4J does not.
// Tests set the four inputs in /sys/module/ads1115/parameters/millivolts.
#include <linux/i2c.h>
#include <linux/module.h>

#define ADDRESS 0x48
#define CONVERSION_REGISTER 0
#define IDLE 0x8000

static int millivolts[4];
module_param_array(millivolts, int, NULL, 0644);

static u8 pointer;
static u16 config = 0x8583;

static u16 conversion(void) {
  static const int full_scale[] = {6144, 4096, 2048, 1024, 512, 256, 256, 256};
  int mux = config >> 12 & 7;
  int input = mux < 4 ? 0 : millivolts[mux - 4];  // Differential inputs read as 0.

  return min(input * 32768 / full_scale[config >> 9 & 7], 32767);
}

static int transfer(struct i2c_adapter *bus, struct i2c_msg *messages, int count) {
  for (struct i2c_msg *m = messages; m < messages + count; m++) {
    if (m->addr != ADDRESS) return -ENXIO;
    if (m->flags & I2C_M_RD) {
      u16 word = pointer == CONVERSION_REGISTER ? conversion() : config | IDLE;

      for (int i = 0; i < m->len; i++) m->buf[i] = i % 2 ? word : word >> 8;
    } else if (m->len > 0) {
      pointer = m->buf[0] & 3;
      if (m->len == 3 && pointer == 1) config = m->buf[1] << 8 | m->buf[2];
    }
  }
  return count;
}

static u32 functionality(struct i2c_adapter *bus) { return I2C_FUNC_I2C | I2C_FUNC_SMBUS_EMUL; }

static const struct i2c_algorithm algorithm = {.master_xfer = transfer,
                                               .functionality = functionality};
static struct i2c_adapter bus = {.name = "ads1115", .nr = 1, .algo = &algorithm};

static int __init add_bus(void) { return i2c_add_numbered_adapter(&bus); }
device_initcall(add_bus);
