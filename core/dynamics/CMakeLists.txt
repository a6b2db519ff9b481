trunnion_layer(USES core_solver PRIVATE Eigen3::Eigen)
# Its small matrices need the fullest inlining.
target_compile_options(core_dynamics PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O3>)
