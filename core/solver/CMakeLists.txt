trunnion_layer(USES core_assembly PRIVATE Eigen3::Eigen)
# Its small matrices need the fullest inlining.
target_compile_options(core_solver PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O3>)
