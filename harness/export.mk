# Builds what `gf2forge export-kem` wrote. SPDX-License-Identifier: Apache-2.0 OR MIT-0

CFLAGS ?= -O2

# The export's folder, and the one for the libraries and programs.
SRC := .
OUT := .

name := $(patsubst $(SRC)/include/gf2forge-%.h,%,$(wildcard $(SRC)/include/gf2forge-*.h))
target := $(shell $(CC) $(CFLAGS) -dumpmachine 2>/dev/null)
static := $(OUT)/libgf2forge-$(name).a
shared := $(OUT)/libgf2forge-$(name).so
soname := libgf2forge-$(name).so.0
objects := $(addsuffix .o,$(basename $(sort $(wildcard $(SRC)/kem/*.c $(SRC)/kem/*.S))))
kernels := $(filter $(SRC)/kem/gf2forge_%,$(objects))
compile = $(CC) $(CPPFLAGS) $(CFLAGS) -fPIC -fvisibility=hidden

# A cross compiler's objects need its own archiver.
ifeq ($(origin AR),default)
AR := $(or $(shell $(CC) -print-prog-name=ar 2>/dev/null),ar)
endif

ifneq ($(findstring mingw,$(target))$(findstring windows,$(target))$(findstring cygwin,$(target)),)
shared := $(OUT)/libgf2forge-$(name).dll
shared_flags := -Wl,--out-implib,$(shared).a
exe := .exe
else ifneq ($(findstring darwin,$(target)),)
shared_flags := -Wl,-install_name,@rpath/$(soname)
else
# Symbols are bound at load time, since binding one later saves the vector registers on the stack.
shared_flags := -Wl,-soname,$(soname) -Wl,-z,now
endif
kat := $(OUT)/$(name)-kat$(exe)
cycles := $(OUT)/$(name)-cycles$(exe)

.PHONY: all shared kat cycles clean always
.DELETE_ON_ERROR:

all: $(static) $(kat)

shared: $(shared)

kat: $(kat)
	@$(kat)

cycles: $(cycles) | $(filter all kat,$(MAKECMDGOALS))
	@$(cycles)

# The compiler's command. The file is rewritten only when that changes, and then everything is rebuilt.
$(SRC)/kem/command: export COMMAND = $(compile) $(LDFLAGS)
$(SRC)/kem/command: always
	@printf '%s\n' "$$COMMAND" | cmp -s - $@ || printf '%s\n' "$$COMMAND" > $@

$(objects): $(addprefix $(SRC)/kem/,command config.h selection.h contents.h)
$(filter-out $(kernels),$(objects)): $(wildcard $(SRC)/include/*.h $(SRC)/kem/*.h)
$(kernels): $(SRC)/kem/%.o: $(SRC)/kem/kernels/%.inc $(SRC)/kem/kernels/%.h
$(SRC)/kem/backends.o: $(wildcard $(SRC)/kem/kernels/*.h)

%.o: %.c
	@echo "  compile  $(notdir $<)"
	@$(compile) -c $< -o $@

%.o: %.S
	@echo "  assemble $(notdir $<)"
	@$(compile) -c $< -o $@

$(static): $(objects)
	@echo "  archive  $@"
	@rm -f $@ && $(AR) rcs $@ $^

$(shared): $(objects)
	@echo "  link     $@"
	@$(compile) -shared $(shared_flags) $(LDFLAGS) $^ -o $@
	$(if $(exe),,@ln -sf $(@F) $(@D)/$(soname))

$(kat): $(wildcard $(SRC)/kat/*.[ch])
$(cycles): $(wildcard $(SRC)/cycles/*.[ch] $(SRC)/timing/*.[ch] $(SRC)/kat/*.h)
$(kat) $(cycles): $(static)
	@echo "  link     $@"
	@$(compile) $(LDFLAGS) $(filter %.c,$^) $(static) -o $@

clean:
	rm -f $(SRC)/kem/*.o $(SRC)/kem/command $(static) $(shared) $(shared).a $(OUT)/$(soname) $(kat) $(cycles)
