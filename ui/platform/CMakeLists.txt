trunnion_layer()
