trunnion_layer(USES core_world core_records)

trunnion_embed_data(core_site built_in_definitions.inc)
trunnion_data_texts(built_in_definitions.inc name siteNames.h)
