# A KEM's library: the targets kem, kat, cycles, tune and install. KEM is hqc or mceliece, and docs/kem.md has
# the other variables.
#
# `gf2forge export-kem` writes the sources into $(BUILD)/$(KEM), and the export's own Makefile builds them.
# Both run every time, and both leave alone what has not changed.

KEM_HARNESS := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))

BUILD ?= build
GF2FORGE ?= gf2forge
CFLAGS ?= -O2
PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
BINDIR ?= $(PREFIX)/bin
INCLUDEDIR ?= $(PREFIX)/include
export CPPFLAGS CFLAGS LDFLAGS
# `verify` holds to a CC that is set, and otherwise takes a cross compiler where it needs one.
ifneq ($(origin CC),default)
export CC
endif

KEM := hqc
KEM_REVISIONS ?= all
KEM_ISAS ?= all
KEM_TUNED ?= tuned
KEM_TUNE_SECONDS ?= 60

# Some systems export CPU with another meaning.
ifeq ($(origin CPU),environment)
CPU :=
endif

kem_dir := $(BUILD)/$(KEM)

# Each build leaves its settings, a file for each. `make install` takes them up, but for those on its command
# line, so that it installs what was built.
kem_saved := $(kem_dir)/settings
kem_settings := CC CPPFLAGS CFLAGS LDFLAGS AR PLANS CPU KEM_SETS KEM_PARAMS KEM_REVISIONS KEM_ISAS KEM_LANG \
	KEM_MAX_STACK KEM_TUNED
ifneq ($(filter install install-one,$(MAKECMDGOALS)),)
ifeq ($(words $(MAKECMDGOALS)),1)
$(foreach file,$(wildcard $(kem_saved)/*),$(eval export $(notdir $(file)) := $$(shell cat '$(file)')))
endif
endif
kem_quote = '$(subst ','\'',$1)'
# Two of them mean something else when they are empty than when they are not set.
kem_unset = $(foreach name,AR KEM_SETS,$(if $(filter default undefined,$(origin $(name))),$(name)))
kem_save = rm -rf $(kem_saved) && mkdir $(kem_saved) $(foreach name,$(filter-out $(kem_unset),$(kem_settings)), \
	&& printf %s $(call kem_quote,$($(name))) > $(kem_saved)/$(name))

kem_target := $(shell $(CC) $(CFLAGS) -dumpmachine 2>/dev/null)
kem_windows := $(findstring mingw,$(kem_target))$(findstring windows,$(kem_target))$(findstring cygwin,$(kem_target))
kem_static := $(BUILD)/libgf2forge-$(KEM).a
kem_shared := $(BUILD)/libgf2forge-$(KEM).$(if $(kem_windows),dll,so)
kem_kat := $(BUILD)/$(KEM)-kat$(if $(kem_windows),.exe)
kem_cycles := $(BUILD)/$(KEM)-cycles$(if $(kem_windows),.exe)
kem_programs := $(kem_kat) $(kem_cycles)
kem_soname := libgf2forge-$(KEM).so.0
kem_cmake = $(DESTDIR)$(LIBDIR)/cmake/gf2forge-$(KEM)

kem_comma := ,
# $(call kem_flags,--plan,a b) is --plan='a' --plan='b'. $(call kem_list,--set,a,b) is never empty.
kem_flags = $(foreach word,$2,$1=$(call kem_quote,$(word)))
kem_list = $(or $(call kem_flags,$1,$(subst $(kem_comma), ,$2)),$1=)

kem_export = $(GF2FORGE) export-kem --for-make --kem='$(KEM)' --out='$(kem_dir)' --tuned='$(KEM_TUNED)' \
	$(if $(filter-out undefined,$(origin KEM_SETS)),$(call kem_list,--set,$(KEM_SETS))) \
	$(call kem_flags,--params,$(KEM_PARAMS)) $(call kem_list,--revision,$(KEM_REVISIONS)) \
	$(call kem_list,--isa,$(KEM_ISAS)) $(call kem_flags,--lang,$(KEM_LANG)) \
	$(call kem_flags,--multiplier-stack,$(KEM_MAX_STACK))
kem_inner = $(MAKE) KEM=mceliece KEM_IS_INNER=yes
kem_build = $(MAKE) --silent --no-print-directory -f $(KEM_HARNESS)/export.mk SRC=$(kem_dir) OUT=$(BUILD)

.PHONY: kem kat cycles tune install install-one kem-sources mceliece install-mceliece
.DELETE_ON_ERROR:

kem: $(kem_shared) $(kem_static)

mceliece: $(GF2FORGE_STAMP)
	+@$(kem_inner) kem kat cycles

kat: $(kem_kat)
	@echo "  check    the known answers"
	@$<

# The timings wait for any other goal that keeps the CPU busy.
cycles: $(kem_cycles) | kem $(if $(filter-out cycles,$(or $(MAKECMDGOALS),all)),kat)
	@echo "  time     the KEM"
	@$<

# Generated kernels are kept until the generator changes.
$(kem_dir)/cache/made: $(GF2FORGE_STAMP)
	@rm -rf $(@D) && mkdir -p $(@D) && touch $@

kem-sources: $(kem_dir)/cache/made
	@$(kem_export) $(call kem_flags,--plan,$(PLANS)) $(call kem_flags,--cpu,$(CPU))
	@$(kem_save)

# The archive comes first, so that no two runs of make compile the same object.
$(kem_static): kem-sources
	+@$(kem_build) $@
$(kem_shared) $(kem_programs): $(kem_static) kem-sources
	+@$(kem_build) $@

# Tunes each kernel on the back end that this CPU gets. A plan from an earlier run joins the race.
tune: $(kem_programs) | kem $(filter all kat cycles install,$(MAKECMDGOALS))
	@cp $(kem_shared) $(BUILD)/before-tuning.so
	@native=$$($(BUILD)/$(KEM)-kat --native) && while read -r isa set target lang stack; do \
		[ $$isa = $$native ] || continue; \
		echo "  tune     $$set on $$isa, in $$lang, for $(KEM_TUNE_SECONDS) s"; \
		$(GF2FORGE) tune $$target --isa $$isa --lang $$lang --max-stack $$stack \
			--seconds '$(KEM_TUNE_SECONDS)' --out '$(KEM_TUNED)'/$$set-$$isa.plan < /dev/null > /dev/null || exit; \
	done < $(kem_dir)/to-tune
	@$(kem_export)
	@: > $(kem_saved)/PLANS && : > $(kem_saved)/CPU
	+@$(kem_build) $(kem_static) $(kem_shared) $(kem_programs)
	@echo "  check    the known answers"
	@$(BUILD)/$(KEM)-kat
ifeq ($(KEM),hqc)
	@$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -I$(kem_dir) $(KEM_HARNESS)/compare/compare.c \
		$(kem_dir)/timing/timing.c -o $(BUILD)/$(KEM)-compare -ldl
	@$(BUILD)/$(KEM)-compare $(BUILD)/before-tuning.so $(kem_shared)
endif
	@echo "Later builds use the plans in $(KEM_TUNED)/ until you remove them."

# It installs Classic McEliece too, if that has been built. That has settings of its own.
install: install-one $(if $(filter hqc,$(KEM)),$(if $(wildcard $(BUILD)/mceliece/settings),install-mceliece))

install-mceliece: $(GF2FORGE_STAMP)
	+@env $(addprefix -u ,$(notdir $(wildcard $(kem_saved)/*))) $(kem_inner) install-one

install-one: kem
	@echo "  install  under $(DESTDIR)$(PREFIX)"
	@install -d "$(DESTDIR)$(LIBDIR)/pkgconfig" "$(kem_cmake)" "$(DESTDIR)$(INCLUDEDIR)"
	@install -m 644 $(kem_dir)/include/gf2forge-$(KEM).h "$(DESTDIR)$(INCLUDEDIR)"
	@install -m 644 $(kem_static) "$(DESTDIR)$(LIBDIR)"
ifneq ($(kem_windows),)
	@install -d "$(DESTDIR)$(BINDIR)"
	@install -m 755 $(kem_shared) "$(DESTDIR)$(BINDIR)"
	@install -m 644 $(kem_shared).a "$(DESTDIR)$(LIBDIR)"
else
	@install -m 755 $(kem_shared) "$(DESTDIR)$(LIBDIR)/$(kem_soname)"
	@ln -sf $(kem_soname) "$(DESTDIR)$(LIBDIR)/libgf2forge-$(KEM).so"
endif
	@{ printf '%s=%s\n' prefix "$(PREFIX)" libdir "$(LIBDIR)" includedir "$(INCLUDEDIR)" kem $(KEM) \
		version "$$($(GF2FORGE) --version | cut -d ' ' -f 2)"; \
		cat $(KEM_HARNESS)/library.pc.in; } > "$(DESTDIR)$(LIBDIR)/pkgconfig/gf2forge-$(KEM).pc"
	@{ printf 'get_filename_component(_gf2forge_%s "%s" ABSOLUTE)\n' libdir "$(LIBDIR)" includedir "$(INCLUDEDIR)"; \
		sed 's/@KEM@/$(KEM)/g; s/@SHARED@/$(notdir $(kem_shared))$(if $(kem_windows),.a)/' $(KEM_HARNESS)/config.cmake.in; \
		} > "$(kem_cmake)/gf2forge-$(KEM)-config.cmake"
	@install -m 644 $(kem_dir)/gf2forge-$(KEM)-config-version.cmake "$(kem_cmake)"
	@chmod 644 "$(DESTDIR)$(LIBDIR)/pkgconfig/gf2forge-$(KEM).pc" "$(kem_cmake)/gf2forge-$(KEM)-config.cmake"
