/* What is used of QEMU's interface. Distributions ship no header for it. */
#include <stddef.h>
#include <stdint.h>

typedef struct Translation Translation;
typedef struct Instruction Instruction;
typedef void OnSystemCall(uint64_t, unsigned, int64_t, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t,
                          uint64_t, uint64_t, uint64_t);
typedef void OnAccess(unsigned, uint32_t, uint64_t, void *);
enum { NO_REGISTERS = 0, READS_AND_WRITES = 3 };
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t, void (*)(uint64_t, Translation *));
void qemu_plugin_register_vcpu_syscall_cb(uint64_t, OnSystemCall *);
void qemu_plugin_register_vcpu_tb_exec_cb(Translation *, void (*)(unsigned, void *), int, void *);
void qemu_plugin_register_vcpu_mem_cb(Instruction *, OnAccess *, int, int, void *);
size_t qemu_plugin_tb_n_insns(const Translation *);
Instruction *qemu_plugin_tb_get_insn(const Translation *, size_t);
uint64_t qemu_plugin_insn_vaddr(const Instruction *);
void *qemu_plugin_insn_haddr(const Instruction *);
const char *qemu_plugin_insn_symbol(const Instruction *);
char *qemu_plugin_insn_disas(const Instruction *);

int qemu_plugin_version = INTERFACE_VERSION;
