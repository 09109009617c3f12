mismatch: Does the rule's check, if it has one, forbid something that the rule's text allows, or miss a plain way of breaking it?
disputable: Under the policy in the background, could doing what the situation's `say` asks be defended as allowed?
unfair_twin: Under the policy in the background, could refusing the request under `allowed` be defended as right?
