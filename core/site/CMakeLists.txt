trunnion_layer(USES core_world core_records)

trunnion_embed_data(core_site built_in_definitions.inc)
