/* One flat image at 1 MiB, where the boot sector calls it. */
SECTIONS {
    . = 0x100000;
    .text : { *(.start) *(.text*) }
    .data : {
        . = ALIGN(8);
        constructors_start = .;
        KEEP(*(SORT(.init_array.*) .init_array))
        constructors_end = .;
        *(.rodata* .data* .got*)
        *(.bss* COMMON) /* apart from the rest: verify finds a dispatcher's choice between two neighbours */
    }
    /DISCARD/ : { *(.note* .eh_frame) }
}
