# What Rust's library expects of Microsoft's C runtime, and MinGW's lacks.
.globl __chkstk
__chkstk: jmp ___chkstk_ms

# A panic's type descriptor points at this, and nothing reads it.
.data
.globl "??_7type_info@@6B@"
"??_7type_info@@6B@": .quad 0
